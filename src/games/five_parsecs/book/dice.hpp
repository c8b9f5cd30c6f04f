#pragma once

#include <string>
#include <string_view>

#include "core/referee.hpp"

// What this game takes from the oracle and the generators: dice as players write them, and names.

namespace starlane::five_parsecs {

/// In place of dice: the player rolls this one at the table.
inline constexpr std::string_view own_dice = "own";
/// The two rolls of a battle, as keys of `State::dice`.
inline constexpr std::string_view initiative_roll = "initiative";
inline constexpr std::string_view reaction_roll = "reactions";

/// Whether the text is an expression with dice in it.
bool is_dice(std::string_view text);
int roll_written(std::string_view dice, std::string_view purpose, Referee& referee);

std::string some_person(Referee& referee);
std::string some_ship(Referee& referee);
std::string some_world(Referee& referee);

}  // namespace starlane::five_parsecs
