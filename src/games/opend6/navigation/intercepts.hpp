#pragma once

#include "games/opend6/bridge.hpp"

// The three ways to catch a ship, played from the side of the ship that is hunted.

namespace starlane::opend6 {

void intercept(Bridge& bridge);

}  // namespace starlane::opend6
