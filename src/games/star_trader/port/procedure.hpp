#pragma once

#include "games/star_trader/geography/world.hpp"
#include "games/star_trader/state/trader.hpp"

namespace starlane::star_trader {

/// The Port Procedure, from the moment that the ship is let in.
void run_port_procedure(Trader& trader, const World& world, Referee& referee);

}  // namespace starlane::star_trader
