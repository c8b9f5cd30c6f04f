#include "cli/oracle/table_input.hpp"
#include "cli/pictures/picture.hpp"
#include "cli/play/desk.hpp"
#include "cli/play/games.hpp"
#include "cli/play/prompt.hpp"
#include "cli/play/verb_flags.hpp"
#include "cli/play/verbs.hpp"
#include "cli/rolling.hpp"
#include "cli/terminal.hpp"

namespace starlane::cli {

Command play_command();

namespace {

void play_one_command(const Arguments& arguments) {
  if (lower_case(arguments.operands.front()) == "help" && !file_exists(save_path_of(arguments))) {
    print(arguments, help_report(all_games().at(0), {arguments.operands.begin() + 1, arguments.operands.end()}));
    return;
  }
  Output output(arguments, formats_of(arguments.operands));
  Desk desk(arguments, Desk::Mode::one_command);
  desk.carry_out(arguments, output);
  output.finish();
}

void run_play(const Arguments& arguments) {
  if (!arguments.operands.empty()) {
    play_one_command(arguments);
  } else if (is_terminal(Stream::input)) {
    run_prompt(play_command(), arguments);
  } else {
    run_script(play_command(), arguments);
  }
}

std::vector<Flag> flags_of_every_verb() {
  Formats formats = formats_of({});
  formats.offered.push_back(Format::lonelog);
  return flags(
      {{{.name = "save", .value = "FILE", .help = "The campaign; else $STARLANE_SAVE, else starlane-save.yaml"},
        real_dice_flag(),
        explain_flag(),
        tables_flag(),
        paper_flag()},
       output_flags(formats)});
}

Page play_details() {
  Page page;
  page.line(
          "With no action it opens the prompt, or runs the commands piped in. Whatever the prompt takes also works as "
          "one command. 'starlane play help' lists the game's own; every game has 'status' and these:")
      .gap();
  std::vector<Spans> rows;
  for (const Verb& verb : common_verbs())
    rows.push_back({{formatted("  {} {}", verb.name, verb.operands), Tone::strong}, verb.summary});
  return page.facts(std::move(rows));
}

}  // namespace

Command play_command() {
  Words first_words = every_id<CommonVerb>();
  for (const Game& game : all_games()) {
    for (const Verb& verb : game.verbs) first_words.push_back(verb.name);
  }
  return {
      .name = "play",
      .group = Group::play,
      .summary = "Referee a solo campaign from a save file",
      .operands = "[ACTION...]",
      .most_operands = any_number,
      .dashed_operands = true,
      .first_words = first_words,
      .details = play_details(),
      .flags = flags({flags_of_every_verb(), verb_flags()}),
      .examples = {{"starlane play new --ship trader --seed 42",
                    "Start a campaign; then 'starlane play' opens its prompt"},
                   {"starlane play actions -q", "What is legal now"},
                   {"printf 'note We set out.\\nmarket\\n' | starlane play", "Several commands in order"},
                   {"starlane play journal -o voyage.md", "The story so far"}},
      .run = run_play,
  };
}

}  // namespace starlane::cli
