#pragma once

#include "games/star_trader/advice/turn.hpp"

namespace starlane::star_trader::advice {

/// A captain with a ship and nobody to fight: does the port's business if docked, and says where to go.
Action trade_and_travel(const Turn& turn);

}  // namespace starlane::star_trader::advice
