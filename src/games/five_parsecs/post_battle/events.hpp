#pragma once

#include <string>

#include "games/five_parsecs/desk.hpp"

// Post-battle steps 12 to 14.

namespace starlane::five_parsecs {

void roll_campaign_event(Desk& desk);
void roll_character_event(Desk& desk);

/// Whether this key of `State::worlds` is an invaded world that the crew has left.
bool at_war(const State& state, const std::string& key);
void check_galactic_war(Desk& desk);

}  // namespace starlane::five_parsecs
