#pragma once

#include <string_view>

#include "core/referee.hpp"
#include "oracle/row_key.hpp"

namespace starlane::five_parsecs {

/// This word replaces a dice expression when the player rolls real dice.
inline constexpr std::string_view own_dice = "own";

bool is_dice(std::string_view text);
/// The lowest and the highest total that the dice can give.
RowKey totals_of(std::string_view dice);
int roll_expression(std::string_view dice, std::string_view purpose, Referee& referee);

}  // namespace starlane::five_parsecs
