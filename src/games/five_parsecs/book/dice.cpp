#include "games/five_parsecs/book/dice.hpp"

#include <algorithm>

#include "oracle/dice.hpp"
#include "oracle/odds.hpp"
#include "oracle/table.hpp"

namespace starlane::five_parsecs {

bool is_dice(std::string_view text) { return find_dice(text).has_value(); }

RowKey totals_of(std::string_view dice) {
  const Odds odds = odds_of(parse_dice(dice));
  return {table_total(odds.outcomes.front().total), table_total(odds.outcomes.back().total)};
}

int roll_expression(std::string_view dice, std::string_view purpose, Referee& referee) {
  return static_cast<int>(
      std::clamp<std::int64_t>(roll_total(parse_dice(dice), referee, purpose), -open_end, open_end));
}

}  // namespace starlane::five_parsecs
