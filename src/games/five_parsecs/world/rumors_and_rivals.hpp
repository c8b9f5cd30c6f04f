#pragma once

#include "games/five_parsecs/desk.hpp"

// World steps 5 and 6: the rolls that may decide the battle for the crew.

namespace starlane::five_parsecs {

void resolve_rumors(Desk& desk);
void check_for_rivals(Desk& desk);

}  // namespace starlane::five_parsecs
