#include "cli/play/line_editor.hpp"
#include "cli/play/play_command.hpp"
#include "cli/play/screens.hpp"
#include "cli/play/verbs.hpp"
#include "cli/play/wizard.hpp"
#include "core/input_files.hpp"
#include "engine/replay.hpp"

namespace starlane::cli {
namespace {

/// The interactive front end, which shows a numbered menu and reads a line at a time.
class Prompt {
 public:
  Prompt(PlaySession& session, const PlayLineParser& parse)
      : session_(session), parse_(parse), editor_([this](const Words& before) {
          return completions_.empty() ? next_words(session_.play(), before) : completions_;
        }) {}

  void run() {
    session_.make_interactive();
    if (session_.file().exists()) {
      show_last_session();
    } else if (!offer_new_campaign()) {
      return;
    }
    show_after_gap(prompt_page(session_.play()));
    while (const auto line = editor_.read(session_.play().question() ? "? " : "> ")) {
      if (!line->empty()) editor_.remember(*line);
      try {
        if (!run_line(*line)) break;
      } catch (const Error& error) {
        Page complaint;
        for (const std::string_view part : split(error.what(), '\n')) complaint.line({capitalised(part), Tone::bad});
        show(complaint);
      }
    }
    Page farewell = session_.has_saved() ? summary() : Page();
    show_after_gap(farewell.line({formatted("The campaign is safe in {}.", session_.file().path()), Tone::faint}));
  }

 private:
  static void show_after_gap(const Page& page) {
    show("\n");
    show(page);
  }

  Page summary() { return session_summary(session_.play().save().journal, session_.play().campaign().scene()); }

  void show_last_session() {
    constexpr std::size_t recalled_commands = 100;
    const Play& play = session_.refresh();
    for (const JournalEntry& entry : read_journal(play.save().journal, recalled_commands)) {
      if (entry.kind == JournalEntry::Kind::move) editor_.remember(entry.command);
    }
    Page page;
    page.line_of(
        {{play.game().title, Tone::accent}, {formatted(", from {}. Last time:", session_.file().path()), Tone::faint}});
    show_after_gap(page.append(summary()));
  }

  std::optional<std::string> choose(const std::string& prompt, const std::vector<Option>& options) {
    std::vector<Spans> rows;
    completions_ = {""};
    for (const Option& option : options) {
      rows.push_back({{formatted("{:>3}", rows.size() + 1), Tone::accent}, {option.key, Tone::strong}, option.label});
      completions_.push_back(option.key);
    }
    show_after_gap(Page()
                       .line_of({{capitalised(prompt), Tone::strong}, {" (Enter for the default)", Tone::faint}})
                       .facts(std::move(rows)));
    while (auto typed = editor_.read("? ")) {
      if (*typed == "quit") break;
      if (typed->empty() || options.empty()) return typed;
      const auto number = parse_integer(*typed);
      if (number && *number >= 1 && *number <= std::ssize(options))
        return options[static_cast<std::size_t>(*number - 1)].key;
      if (auto key = accepted_answer({.options = options}, *typed)) return key;
      say("Type one of the numbers or words.");
    }
    return std::nullopt;
  }

  bool offer_new_campaign() {
    if (const auto advice = session_.file().lone_backup_advice()) warn(*advice);
    show_after_gap(
        Page()
            .line({"Starlane", Tone::accent})
            .line(formatted("There is no campaign in {} yet, so let us start one.", session_.file().path())));
    PlayCommand command = parse_("new");
    if (!complete_new_campaign(std::get<NewCampaignRequest>(command.details), std::bind_front(&Prompt::choose, this)))
      return false;
    completions_.clear();
    show("\n");
    run_command(command);
    return true;
  }

  /// Returns false if the player quits.
  bool run_line(const std::string& line) {
    PlayCommand command = parse_(line);
    bool shows_menu = command.words.empty();
    if (!command.words.empty()) {
      const bool is_number = parse_integer(command.words.front()).has_value();
      command.words = spelled_out(session_.play(), command.words);
      if (command.words.front() == "quit") return false;
      if (is_number && !session_.play().question()) show(Page().line({joined(command.words), Tone::faint}));
      try {
        shows_menu = is_confirmed(command.words) && run_command(command);
      } catch (const SaveChanged& change) {
        warn(change.what());
        shows_menu = true;
      }
    }
    if (shows_menu) show_after_gap(prompt_page(session_.refresh()));
    return true;
  }

  bool is_confirmed(const Words& words) {
    const Verb* verb = verb_called(session_.play().game(), words.front());
    if (verb == nullptr || verb->kind != Verb::Kind::move) return true;
    const Verdict verdict = session_.play().judge(words);
    if (!verdict.legal() || verdict.warning.empty()) return true;
    show(Page().line({verdict.warning, Tone::warning}));
    const std::string reply = lower_case(editor_.read("Go ahead? (y/N) ").value_or(""));
    if (reply == "y" || reply == "yes") return true;
    say("Nothing was done.");
    return false;
  }

  bool run_command(const PlayCommand& command) {
    const OutputRequest& request = command.options.output;
    Formats formats = formats_of(command.words);
    if (formats.on_terminal == Format::text && !request.path) formats.elsewhere = Format::text;
    forget_input_files();
    Output output(request, formats);
    const bool menu_has_changed = run_play_command(session_, command, FrontEnd::prompt, output);
    output.finish();
    if (request.path) say(formatted("Written to {}.", *request.path));
    return menu_has_changed;
  }

  PlaySession& session_;
  const PlayLineParser& parse_;
  /// What Tab completes before there is a campaign.
  Words completions_;
  LineEditor editor_;
};

}  // namespace

void run_prompt(PlaySession& session, const PlayLineParser& parse) { Prompt(session, parse).run(); }

}  // namespace starlane::cli
