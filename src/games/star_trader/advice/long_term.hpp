#pragma once

#include <optional>
#include <vector>

#include "games/star_trader/advice/neighbourhood.hpp"

// The plans that reach beyond a few trips: the ambition, trade routes and a larger ship.

namespace starlane::star_trader::advice {

/// The way to the ambition's next stage, or to a shuttle's ports. Null if there is nowhere distant to go.
const FarRoute* far_route_of(const AdviceContext& context);
/// What each tick gained on that way is worth, or 0 if it is not yet time to go.
double pull_of_far_route(const AdviceContext& context, const Valuation& valuation);
/// The slots of a cargo that the ambition's next stage does not need.
int slots_to_spare(const AdviceContext& context, Cargo cargo);
/// What to keep from the lender for the next stage or trade route.
double savings_wanted(const AdviceContext& context);
/// Adds the worth of the stops where a stage can be done, or its supplies or a larger ship bought.
void add_long_term_errands(const std::vector<Stop>& stops, const AdviceContext& context, const Valuation& valuation,
                           std::vector<double>& errands);

/// At the next stage's port, suggests carrying it out, or selling cargo to pay for it.
Suggestion pursue_ambition(const AdviceContext& context, const Port& port, const Valuation& valuation);
/// Suggests buying a stage's supplies, founding a trade route or trading up.
Suggestion invest(const AdviceContext& context, const Port& port, const Valuation& valuation);

}  // namespace starlane::star_trader::advice
