#include <cstdint>

#include "cli/play/games.hpp"
#include "cli/play/screens.hpp"
#include "cli/play/typed_line.hpp"
#include "cli/play/verbs.hpp"
#include "document/text_file.hpp"
#include "generators/region.hpp"

namespace starlane::cli {

Command play_command();

namespace {

void obey(Play& play, std::string_view line) {
  static const Command command = play_command();
  const Arguments typed = parse_typed_line(command, line);
  if (typed.operands.empty()) return;
  const Words words = spelled_out(play, typed.operands);
  const Verb* verb = verb_called(play.game(), words.front());
  if (verb != nullptr && verb->kind == Verb::Kind::view) {
    to_text(view_report(play, words).page);
  } else if (verb != nullptr) {
    play.act(words);
  } else if (words.front() == "answer") {
    play.answer(joined({words.begin() + 1, words.end()}));
  } else if (words.front() == "set" && words.size() == 3) {
    play.set(words[1], words[2]);
  } else if (words.front() == "undo") {
    play.undo();
  }
  to_text(prompt_page(play));
}

Save opening_save(const Game& game, bool on_a_map) {
  NewCampaign plan{.seed = "fuzz"};
  if (on_a_map) plan.region = generate_region({.preset = Preset::settled, .subsectors = 1}, {});
  Outcome opening;
  return Play(game, std::move(plan), opening).save();
}

}  // namespace
}  // namespace starlane::cli

// The first byte picks the game, and the rest is what the player types.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace starlane;
  static const std::vector<Save> openings = [] {
    std::vector<Save> saves;
    for (const Game& game : cli::all_games())
      saves.insert(saves.end(), {cli::opening_save(game, true), cli::opening_save(game, false)});
    return saves;
  }();
  if (size == 0) return 0;
  const std::size_t choice = data[0] % openings.size();
  const Game& game = cli::all_games()[choice / 2];
  const std::string script(data + 1, data + size);
  std::optional<Play> play(std::in_place, game, openings[choice]);
  for (const std::string_view line : lines_of(script)) {
    const Save before = play->save();
    try {
      cli::obey(*play, line);
    } catch (const Error&) {
      play.emplace(game, before);
    }
  }
  return 0;
}
