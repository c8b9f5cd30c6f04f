#include <cstddef>
#include <cstdint>

#include "core/referees.hpp"
#include "games/opend6/game.hpp"

// Each line is a move of one campaign, whose state must stay sound and loadable.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace starlane;
  const std::string_view input(reinterpret_cast<const char*>(data), size);
  if (first_invalid_byte(input)) return 0;
  static const Game game = opend6::game();
  const Setting setting;
  SeededReferee referee(Seed("fuzz"), true);
  Node state = game.start(setting, {}, referee)->state();
  for (const std::string_view line : split(input, '\n')) {
    const auto campaign = game.load(setting, state);
    if (campaign->broken_invariant()) __builtin_trap();
    try {
      const Words move = words_of(line);
      if (move.empty() || !campaign->judge(move).legal()) continue;
      campaign->perform(move, referee);
      state = campaign->state();
    } catch (const Error&) {
      continue;
    }
  }
  return 0;
}
