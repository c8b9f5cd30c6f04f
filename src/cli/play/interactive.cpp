#include "cli/play/interactive.hpp"

#include "cli/play/verbs.hpp"
#include "core/input_files.hpp"

namespace starlane::cli {

std::string warning_for(const Play& play, const Words& command) {
  const Verb* verb = verb_called(play.game(), command.front());
  if (verb == nullptr || verb->kind != Verb::Kind::move) return {};
  const Verdict verdict = play.judge(command);
  return verdict.legal() ? verdict.warning : "";
}

bool run_for_player(PlaySession& session, const PlayCommand& command) {
  OutputRequest request = command.options.output;
  const Formats formats = formats_of(command.words);
  if (!request.is_given()) request.format = id_of(formats.on_terminal);
  forget_input_files();
  Output output(request, formats);
  const bool menu_may_have_changed = run_play_command(session, command, FrontEnd::prompt, output);
  output.finish();
  if (request.path) say(formatted("Written to {}.", *request.path));
  return menu_may_have_changed;
}

Words recalled_commands(const Play& play) {
  constexpr std::size_t entries = 100;
  Words commands;
  for (const JournalEntry& entry : read_journal(play.save().journal, entries)) {
    if (entry.kind == JournalEntry::Kind::move) commands.push_back(entry.command);
  }
  return commands;
}

Page farewell_page(PlaySession& session) {
  Page page;
  if (session.has_saved()) page = session_summary(session.play().save().journal, session.play().campaign().scene());
  return page.line({formatted("The campaign is safe in {}.", session.file().path()), Tone::faint});
}

Page error_page(const Error& error) {
  Page page;
  for (const std::string_view part : split(error.what(), '\n')) page.line({capitalised(part), Tone::bad});
  return page;
}

}  // namespace starlane::cli
