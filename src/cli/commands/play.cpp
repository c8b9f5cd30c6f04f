#include <algorithm>
#include <map>

#include "cli/commands/flags/play_flags.hpp"
#include "cli/play/games.hpp"
#include "cli/play/verbs.hpp"
#include "sector/secrets.hpp"

namespace starlane::cli {

namespace {

std::string save_path_of(const Arguments& arguments) {
  if (arguments.defaults.is_safe && !arguments.defaults.save)
    throw BadInput("there is no campaign here; give 'batch' one with --save FILE");
  return arguments.text("save").value_or(arguments.defaults.save.value_or("starlane-save.yaml"));
}

/// Sessions last as long as the process, so that the lines of a `batch` need not read their save again.
PlaySession& session_for(const std::string& path) {
  static std::map<std::string, PlaySession> sessions;
  return sessions.try_emplace(path, path, all_games(), warn).first->second;
}

/// A game's moves and views would show a stranger the hidden parts of its map.
void refuse_campaign_with_secrets(const Play& play) {
  static std::weak_ptr<const Region> last_checked;
  const auto& region = play.setting().region;
  if (!region || play.game().keeps_secrets || region == last_checked.lock()) return;
  if (has_secrets(*region))
    throw Refused(
        "this campaign's map has the GM's secrets, so it cannot be played here; start one with 'play new --player'");
  last_checked = region;
}

void play_one_command(PlaySession& session, const Arguments& arguments) {
  const PlayCommand command = play_command_of(arguments);
  if (lower_case(command.words.front()) == "help" && !session.file().exists())
    return print(command.options.output,
                 help_report(all_games().front(), {command.words.begin() + 1, command.words.end()}));
  if (arguments.defaults.is_safe) refuse_campaign_with_secrets(session.refresh());
  Output output(command.options.output, formats_of(command.words));
  run_play_command(session, command, FrontEnd::one_command, output);
  output.finish();
}

void run_play(const Arguments& arguments) {
  PlaySession& session = session_for(save_path_of(arguments));
  if (!arguments.operands.empty() || arguments.has("total")) return play_one_command(session, arguments);
  if (Capture::current() != nullptr) throw BadInput("say what to play, as in 'play status'");

  const PlayLineParser parse = [&](std::string_view line) {
    return parse_play_line(command_named("play"), arguments, line);
  };
  session.queued_dice() = dice_options(arguments).real_dice;
  if (is_terminal(Stream::input)) {
    for (const Flag& flag : verb_flags()) {
      if (arguments.has(flag.name) && session.file().exists())
        warn(formatted("this campaign has begun, so --{} has no effect", flag.name));
    }
    if (arguments.has("plain") || !run_full_screen(session, parse)) run_prompt(session, parse);
  } else {
    run_script(session, parse, output_request(arguments));
  }
  if (session.queued_dice()) warn_of_unused_faces(session.queued_dice()->faces);
}

std::vector<Flag> flags_of_every_verb(const Formats& formats) {
  return flags({{{"save", "FILE", "The save (default: $STARLANE_SAVE or starlane-save.yaml)"},
                 real_dice_flag(),
                 explain_flag(),
                 tables_flag(),
                 paper_flag()},
                output_flags(formats)});
}

/// The help of `play VERB --help`. Games may share a verb's name, so each one's meaning is given.
std::optional<Command> verb_help(const Words& operands) {
  if (operands.empty()) return std::nullopt;
  const std::string name = lower_case(operands.front());
  Command help{.name = "play " + name, .flags = flags({verb_flags(name), flags_of_every_verb(formats_of({name}))})};
  std::vector<Spans> rows;
  const auto add = [&](const std::string& title, const std::vector<Verb>& verbs) {
    const auto verb = std::ranges::find(verbs, name, &Verb::name);
    if (verb == verbs.end()) return;
    if (rows.empty()) {
      help.summary = verb->summary;
      help.operands = verb->operands();
    }
    rows.push_back({title, {verb->usage(), Tone::strong}, capitalised(verb->summary)});
  };
  add("Every game", common_verbs());
  for (const Game& game : all_games()) add(game.title, game.verbs());
  if (rows.empty()) return std::nullopt;
  help.details.facts(std::move(rows));
  return help;
}

Page play_details() {
  Page page;
  page.line(
          "With no action it opens the game, or runs the commands piped in. Whatever you can type there also works as "
          "one command. 'starlane play help' lists the game's own commands. Every game has 'status' and these:")
      .gap();
  std::vector<Spans> rows;
  for (const Verb& verb : common_verbs()) rows.push_back({{"  " + verb.usage(), Tone::strong}, verb.summary});
  return page.facts(std::move(rows));
}

Words next_play_words(const Arguments& so_far) {
  const SaveFile file(save_path_of(so_far));
  if (file.exists()) return next_words(file.open(all_games()), so_far.operands);
  Words words;
  for (const Game& game : all_games()) std::ranges::move(verb_names(game), std::back_inserter(words));
  return so_far.operands.empty() ? words : Words{};
}

}  // namespace

Command play_command() {
  return {
      .name = "play",
      .group = Group::play,
      .summary = "Referee a solo campaign from a save file",
      .operands = "[ACTION...]",
      .most_operands = no_limit,
      .dashed_operands = true,
      .details = play_details(),
      .flags = flags({{{.name = "plain", .help = "Open the line prompt, in place of the full screen"}},
                      flags_of_every_verb(formats_of({})),
                      verb_flags()}),
      .examples = {{"starlane play new --ship trader --seed 42", "Start a campaign; then 'starlane play' opens it"},
                   {"starlane play actions -q", "What is legal now"},
                   {"printf 'note We set out.\\nmarket\\n' | starlane play", "Several commands in order"},
                   {"starlane play journal --story -o voyage.md", "The story so far"}},
      .run = run_play,
      .help_for = verb_help,
      .next_words = next_play_words,
  };
}

}  // namespace starlane::cli
