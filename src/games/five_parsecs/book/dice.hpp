#pragma once

#include <string>
#include <string_view>

#include "core/referee.hpp"

// Dice as players copy them from their book.

namespace starlane::five_parsecs {

/// In place of dice: the player rolls this one at the table.
inline constexpr std::string_view own_dice = "own";

/// Whether the text is an expression with dice in it.
bool is_dice(std::string_view text);
int roll_written(std::string_view dice, std::string_view purpose, Referee& referee);

}  // namespace starlane::five_parsecs
