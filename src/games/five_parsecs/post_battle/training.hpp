#pragma once

#include "games/five_parsecs/desk.hpp"

// Post-battle step 10: Advanced Training.

namespace starlane::five_parsecs {

void apply_for_training(Desk& desk, Member& member);

}  // namespace starlane::five_parsecs
