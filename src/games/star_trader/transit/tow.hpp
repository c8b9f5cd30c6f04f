#pragma once

#include "games/star_trader/actions/action.hpp"
#include "games/star_trader/geography/world.hpp"
#include "games/star_trader/state/trader.hpp"

// Calling for help, after a Navigation Error or with dry tanks.

namespace starlane::star_trader {

/// One tick's d6 for a tow.
void listen_for_a_tow(Trader& trader, const World& world, Referee& referee);

Verdict check(const Trader& trader, const World& world, const CallForTow& call);
void carry_out(Trader& trader, const World& world, const CallForTow& call, Referee& referee);

}  // namespace starlane::star_trader
