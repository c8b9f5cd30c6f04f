#pragma once

#include "games/star_trader/actions/action.hpp"
#include "games/star_trader/geography/world.hpp"
#include "games/star_trader/state/trader.hpp"

// The Sector Clock.

namespace starlane::star_trader {

/// One tick, with whatever falls due on it: upkeep, then a faction event, then a political development.
void tick_clock(Trader& trader, const World& world, Referee& referee);

Verdict check(const Trader& trader, const World& world, const Wait& wait);
void carry_out(Trader& trader, const World& world, const Wait& wait, Referee& referee);

}  // namespace starlane::star_trader
