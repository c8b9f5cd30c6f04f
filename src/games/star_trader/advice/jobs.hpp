#pragma once

#include <vector>

#include "games/star_trader/advice/neighbourhood.hpp"

namespace starlane::star_trader::advice {

/// Suggests dropping a local job whose slot is better used for cargo, or accepting a worthwhile one.
Suggestion choose_mission(const AdviceContext& context, const Valuation& valuation);

/// Suggests preparing a mission, if the better odds are worth the cost.
Suggestion prepare_mission(const AdviceContext& context, const Valuation& valuation);

double worth_of_finishing(const Mission& mission, const AdviceContext& context, const Valuation& valuation);

/// Gives each stop a bonus for being near the destinations of accepted missions. Most of those lie beyond the ports
/// that a plan considers, so nothing else would draw the ship towards them.
std::vector<double> mission_bonuses(const Neighbourhood& around, const AdviceContext& context,
                                    const Valuation& valuation);

}  // namespace starlane::star_trader::advice
