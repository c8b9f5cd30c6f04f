#pragma once

#include <optional>
#include <string>

#include "games/opend6/rule_context.hpp"

namespace starlane::opend6 {

/// Whoever aboard makes a roll.
struct Roller {
  /// This is empty for the unnamed crew.
  std::string name;
  /// This is absent if neither the roller nor the unnamed crew has the skill.
  std::optional<DieCode> dice;
  /// Whether a character lacks the skill, and so rolls the unnamed crew's dice.
  bool borrows_dice = false;
};

/// The character that the orders name, or else the one who is best at the skill, or else the unnamed crew.
Roller roller_for(const State& state, const Orders& orders, const std::string& skill);

/// The points of a named character, or for an empty name those of the unnamed crew.
Points& points_held_by(State& state, const std::string& name);

/// "3 Character Points, 1 Fate Point".
std::string to_string(const Points& points);
/// "dodge 4D, piloting 5D+1".
std::string to_string(const SkillCodes& codes);

}  // namespace starlane::opend6
