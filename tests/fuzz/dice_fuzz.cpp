#include <cstdint>
#include <cstdlib>

#include "core/referees.hpp"
#include "oracle/die_code.hpp"
#include "oracle/odds.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace starlane;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  try {
    const Dice dice = parse_dice(text);
    const std::string normal = to_string(dice);
    if (normal.size() <= max_expression_bytes && to_string(parse_dice(normal)) != normal) std::abort();
    SeededReferee referee{Seed("fuzz")};
    // The odds of a large roll are bounded, but too slow for a fuzzer.
    if (roll_dice(dice, referee, "").dice.size() < 10) odds_of(dice);
    parse_die_code(text);
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a refusal is a right answer
  }
  return 0;
}
