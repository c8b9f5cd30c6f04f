#pragma once

#include "games/star_trader/actions/action.hpp"
#include "games/star_trader/geography/world.hpp"
#include "games/star_trader/state/trader.hpp"

// The Amends Table.

namespace starlane::star_trader {

const Amends* amends_to(const Trader& trader, Faction faction);
Credits reparation_of(const Trader& trader);

/// One job of amends is done. If it was the last, standing rises a level.
void advance_amends(Trader& trader, Faction faction, Referee& referee);
/// A run of missions starts again; any other task is withdrawn.
void fail_amends(Trader& trader, Faction faction, Referee& referee);

/// The action rolls a task, or goes on with the one that is open: it pays, or takes the next job.
Verdict check(const Trader& trader, const World& world, const MakeAmends& make);
void carry_out(Trader& trader, const World& world, const MakeAmends& make, Referee& referee);

}  // namespace starlane::star_trader
