#pragma once

#include <string>

#include "games/five_parsecs/desk.hpp"

// Post-battle steps 8 to 10: what the battle did to the characters.

namespace starlane::five_parsecs {

/// Counts Sick Bay down, then rolls for those who fell.
void determine_injuries(Desk& desk);
/// One roll on the Injury or Bot Injury table, with Luck's escape from death.
void roll_injury(Desk& desk, const std::string& id);
void earn_experience(Desk& desk);

/// Why this upgrade cannot be bought, so far as its cost is known; empty if it can.
std::string upgrade_obstacle(const State& state, const Setting& setting, const Member& member, Ability ability);
bool can_upgrade(const State& state, const Setting& setting, const Member& member);
void upgrade(Desk& desk, Member& member, Ability ability);

void apply_for_training(Desk& desk, Member& member);

}  // namespace starlane::five_parsecs
