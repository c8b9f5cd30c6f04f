#pragma once

#include "games/star_trader/geography/world.hpp"
#include "games/star_trader/state/trader.hpp"

// Mission Resolution.

namespace starlane::star_trader {

/// How the job goes, by its risk and the crew; nothing is applied.
Outcome roll_mission_outcome(const Mission& mission, const Ship& ship, const World& world, Referee& referee);
/// Before any Penalty.
Credits pay_for(const Mission& mission, Outcome outcome);
/// What the complication Penalty keeps back of that.
Credits penalty_for(const Mission& mission, Outcome outcome);

/// Resolves the first mission that is bound for where the ship is, and says whether there was one.
bool resolve_a_mission(Trader& trader, const World& world, Referee& referee);

}  // namespace starlane::star_trader
