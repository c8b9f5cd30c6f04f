#pragma once

#include "games/star_trader/geography/world.hpp"
#include "games/star_trader/state/trader.hpp"

namespace starlane::star_trader {

/// The oddspace complication Signal: whether to look, and what is found.
void follow_signal(Trader& trader, const World& world, Referee& referee);

}  // namespace starlane::star_trader
