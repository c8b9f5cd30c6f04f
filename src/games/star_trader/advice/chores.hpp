#pragma once

#include <vector>

#include "games/star_trader/advice/neighbourhood.hpp"

// The business of a port, apart from cargo and fuel.

namespace starlane::star_trader::advice {

/// Hires, sells modules and takes missions: all that costs nothing now, and that the plan must know of.
void do_free_business(const Turn& turn);

/// Pays arrears, repairs and trains, once the cargo is sold. Says whether it spent anything.
bool do_costly_business(const Turn& turn);

/// Pays the lender with what the next load does not need.
void pay_down_the_loan(const Turn& turn);

/// What calling at each stop is worth for other things than cargo: missions, crew, repairs, a shipyard.
std::vector<double> errands_at(const std::vector<Stop>& stops, const Turn& turn, const Stakes& stakes);

}  // namespace starlane::star_trader::advice
