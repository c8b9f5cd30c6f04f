#pragma once

#include <vector>

#include "games/star_trader/advice/neighbourhood.hpp"

namespace starlane::star_trader::advice {

/// Suggests a stage of the ambition, selling a module, hiring, or taking or preparing a mission. These affect where to
/// go.
Suggestion business_before_selling(const AdviceContext& context, const Port& port, const Valuation& valuation);

/// Suggests paying arrears, repairing, training, buying a module or investing. These need the cash from selling cargo.
Suggestion business_after_selling(const AdviceContext& context, const Port& port, const Valuation& valuation);

/// Suggests paying the lender whatever is not needed for the next cargo.
Suggestion pay_down_the_loan(const AdviceContext& context, const Valuation& valuation);

/// Values a visit to each stop for reasons other than cargo: missions, crew, repairs and a shipyard.
std::vector<double> errands_at(const std::vector<Stop>& stops, const AdviceContext& context,
                               const Valuation& valuation);

}  // namespace starlane::star_trader::advice
