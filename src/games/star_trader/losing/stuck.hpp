#pragma once

#include "games/star_trader/actions/action.hpp"
#include "games/star_trader/geography/world.hpp"
#include "games/star_trader/state/trader.hpp"

// Losing: Stuck, and the end of a campaign.

namespace starlane::star_trader {

/// All seven at -2 or worse.
bool is_stuck(const Trader& trader);

Verdict check(const Trader& trader, const World& world, const LastPlay& play);
void carry_out(Trader& trader, const World& world, const LastPlay& play, Referee& referee);
Verdict check(const Trader& trader, const World& world, const Retire& retire);
void carry_out(Trader& trader, const World& world, const Retire& retire, Referee& referee);

}  // namespace starlane::star_trader
