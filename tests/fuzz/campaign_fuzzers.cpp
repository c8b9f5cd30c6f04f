#include "cli/commands/flags/play_flags.hpp"
#include "cli/play/games.hpp"
#include "cli/play/queries.hpp"
#include "cli/play/screens.hpp"
#include "cli/play/story_words.hpp"
#include "cli/play/verbs.hpp"
#include "document/text_file.hpp"
#include "document/write.hpp"
#include "engine/journal/lonelog.hpp"
#include "engine/journal/story.hpp"
#include "engine/overrule.hpp"
#include "engine/save_file.hpp"
#include "fuzz/fuzzers.hpp"
#include "games/opend6/crew/ship_file.hpp"
#include "generators/region.hpp"

namespace starlane::test {
namespace {

void take_offered_move(Play& play, std::size_t number) {
  const std::vector<Move> moves = play.actions();
  if (moves.empty()) return;
  const Words& words = moves[number % moves.size()].words;
  if (play.question()) {
    play.answer(words.back());
  } else {
    play.act(words);
  }
}

/// Sets the figure that the first byte picks to the value that the second does.
void set_awkward_value(Play& play, std::string_view picks) {
  static const Words values =
      words_of("0 -1 1 7 1000 1000000 -1000000 1000000000 -1000000000 1000000000000 null [] true false 9/9 x");
  const std::string constants = settable_values(play.campaign().state()).bare;
  const auto keys = split(constants, '\n');
  const auto picked = [&](std::size_t at, const auto& items) {
    return std::string(items[static_cast<unsigned char>(picks[at]) % items.size()]);
  };
  play.set(picked(0, keys), picked(1, values));
}

void show_every_view(const Play& play) {
  to_text(cli::prompt_page(play));
  for (const Verb& verb : play.game().verbs()) {
    if (verb.kind != Verb::Kind::view) continue;
    is_taken([&] { to_text(cli::view_report(play, {verb.name}).page); });
  }
}

void obey_line(Play& play, std::string_view line) {
  const Words typed = cli::parse_play_line(cli::command_named("play"), {}, line).words;
  if (typed.empty()) return;
  const Words words = cli::spelled_out(play, typed);
  const Verb* verb = cli::verb_called(play.game(), words.front());
  if (verb != nullptr && verb->kind == Verb::Kind::view) {
    to_text(cli::view_report(play, words).page);
  } else if (verb != nullptr) {
    play.act(words);
  } else if (words.front() == "answer") {
    play.answer(joined({words.begin() + 1, words.end()}));
  } else if (words.front() == "set" && words.size() == 3) {
    play.set(words[1], words[2]);
  } else if (words.front() == "undo") {
    play.undo();
  } else if (words.front() == "redo") {
    play.redo();
  } else if (const auto common = cli::common_verb_of(play.game(), words);
             common >= cli::CommonVerb::person && common <= cli::CommonVerb::threads) {
    if (const auto request = cli::story_request(play, *common, {words.begin() + 1, words.end()}, Audience::gm)) {
      play.change_story(*request);
    } else {
      to_text(cli::run_query(play, words, {}).page);
    }
  }
}

void write_every_journal(const Play& play) {
  const Journal journal = read_journal(play.save().journal);
  journal_as_lonelog(journal, {"fuzz"});
  story_as_markdown(story_blocks(story_of(journal, play.game(), ""), play.game()), "fuzz");
}

Save opening_save(const Game& game, bool on_a_map) {
  NewCampaign plan{.seed = "fuzz"};
  if (on_a_map) plan.region = generate_region({.preset = Preset::settled, .subsectors = 1}, {});
  Outcome opening;
  return Play(game, std::move(plan), opening).save();
}

/// The first byte says whether there is a map, and the rest is what the player types. To get deep into a game, a line
/// that starts with @ takes an offered move for each byte, = sets a figure, and ! shows every view.
template <std::size_t GameNumber>
void fuzz_play(std::string_view bytes) {
  const Game& game = cli::all_games().at(GameNumber);
  static const std::array openings{opening_save(game, true), opening_save(game, false)};
  if (bytes.empty()) return;
  std::optional<Play> play(std::in_place, game, openings.at(bytes.front() % 2 == 0 ? 0 : 1));
  for (const std::string_view line : lines_of(bytes.substr(1))) {
    const Save before = play->save();
    const bool was_obeyed = is_taken([&] {
      if (line.starts_with('@')) {
        for (const unsigned char number : line.substr(1, 12)) take_offered_move(*play, number);
      } else if (line.starts_with('=') && line.size() == 3) {
        set_awkward_value(*play, line.substr(1));
      } else if (line == "!") {
        show_every_view(*play);
      } else {
        obey_line(*play, line);
      }
    });
    if (!was_obeyed) expect_no_refusal("a campaign opens after a refusal", [&] { play.emplace(game, before); });
  }
  write_every_journal(*play);
  expect_no_refusal("whatever was typed, the save opens",
                    [&] { to_text(cli::prompt_page(Play(game, read_save({"save", save_bytes(play->save())})))); });
}

/// A save that opens must also show itself, and take the moves that it offers.
void fuzz_save(std::string_view bytes) {
  const Save save = read_save(decode_text("fuzz", std::string(bytes)));
  Play play(game_called(cli::all_games(), save.game), save);
  for (std::size_t turn = 0; turn < 4; ++turn) {
    to_text(cli::prompt_page(play));
    to_text(cli::view_report(play, {"status"}).page);
    take_offered_move(play, bytes.size() + turn);
  }
  write_every_journal(play);
  play.undo();
}

void fuzz_ship(std::string_view bytes) {
  const auto rewritten = [](const std::string& text) {
    return to_yaml(opend6::ship_file_node(opend6::read_ship_file(decode_text("fuzz", text))));
  };
  const std::string written = rewritten(std::string(bytes));
  expect_no_refusal("a ship file that was written opens",
                    [&] { expect(rewritten(written) == written, "a ship file reads back as it was written"); });
}

}  // namespace

std::vector<Fuzzer> campaign_fuzzers() {
  return {{"save", fuzz_save},
          {"ship", fuzz_ship},
          {"play_star_trader", fuzz_play<0>},
          {"play_five_parsecs", fuzz_play<1>},
          {"play_opend6", fuzz_play<2>},
          {"play_freeform", fuzz_play<3>}};
}

}  // namespace starlane::test
