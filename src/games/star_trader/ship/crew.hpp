#pragma once

#include "games/star_trader/actions/action.hpp"

namespace starlane::star_trader {

Credits wage_for(int die);
Credits wages_of(const Ship& ship);
/// A crew member who goes unpaid for too long leaves.
void pay_wages(Trader& trader, Referee& referee);
void risk_casualty(Trader& trader, bool glancing, Referee& referee);

Verdict check(const Trader& trader, const World& world, const Hire& hire);
void carry_out(Trader& trader, const World& world, const Hire& hire, Referee& referee);
Verdict check(const Trader& trader, const World& world, const Train& train);
void carry_out(Trader& trader, const World& world, const Train& train, Referee& referee);
Verdict check(const Trader& trader, const World& world, const Dismiss& dismiss);
void carry_out(Trader& trader, const World& world, const Dismiss& dismiss, Referee& referee);

}  // namespace starlane::star_trader
