#pragma once

#include "games/star_trader/actions/action.hpp"
#include "games/star_trader/geography/world.hpp"
#include "games/star_trader/state/trader.hpp"

// Crew: hiring, training, wages, leaving and dying.

namespace starlane::star_trader {

Credits wage_for(int die);
Credits wages_of(const Ship& ship);
/// Pays each in turn. One who goes unpaid too long leaves.
void pay_wages(Trader& trader, Referee& referee);
/// A hull hit may kill one of the crew.
void risk_casualty(Ship& ship, bool glancing, Referee& referee);

Verdict check(const Trader& trader, const World& world, const Hire& hire);
void carry_out(Trader& trader, const World& world, const Hire& hire, Referee& referee);
Verdict check(const Trader& trader, const World& world, const Train& train);
void carry_out(Trader& trader, const World& world, const Train& train, Referee& referee);
Verdict check(const Trader& trader, const World& world, const Dismiss& dismiss);
void carry_out(Trader& trader, const World& world, const Dismiss& dismiss, Referee& referee);

}  // namespace starlane::star_trader
