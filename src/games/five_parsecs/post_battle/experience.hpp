#pragma once

#include <string>

#include "games/five_parsecs/desk.hpp"

// Post-battle step 9: experience and character upgrades.

namespace starlane::five_parsecs {

void earn_experience(Desk& desk);

/// Why this upgrade cannot be bought, so far as its cost is known; empty if it can.
std::string upgrade_obstacle(const State& state, const Setting& setting, const Member& member, Ability ability);
bool can_upgrade(const State& state, const Setting& setting, const Member& member);
void upgrade(Desk& desk, Member& member, Ability ability);

}  // namespace starlane::five_parsecs
