#pragma once

#include "games/star_trader/actions/action.hpp"

// The house rule `fair-missions`.

namespace starlane::star_trader {

/// Gives a newly rolled mission its die, and a pay that suits the ship, the distance and the captain's notoriety.
void make_fair(Mission& mission, const Trader& trader, const World& world);

Credits preparation_cost(const Mission& mission);
/// Whether the mission can take one more preparation, at some port.
bool is_open_to_preparation(const Mission& mission);
Mission prepared_once_more(Mission mission);

Verdict check(const Trader& trader, const World& world, const Prepare& prepare);
void carry_out(Trader& trader, const World& world, const Prepare& prepare, Referee& referee);

}  // namespace starlane::star_trader
