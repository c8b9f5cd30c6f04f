#pragma once

#include <string>

#include "games/star_trader/book/terms.hpp"

namespace starlane::star_trader::advice {

/// "easy (paid off by tick 40)": how the advised bot fares in the ship, from tables/star-trader/difficulty.yaml.
std::string difficulty_of(ShipType ship);

}  // namespace starlane::star_trader::advice
