#include "games/star_trader/advice/lookahead.hpp"

#include <utility>

#include "games/star_trader/advice/long_term.hpp"
#include "games/star_trader/advice/port_business.hpp"

namespace starlane::star_trader::advice {

void Lookahead::update(const AdviceContext& context, const Valuation& valuation) {
  const Trader& trader = context.trader;
  const FarRoute* route = far_route_of(context);
  const Inputs inputs{trader.standing, trader.loan.stage,
                      route != nullptr ? route->next_port_from(trader.location) : std::nullopt};
  if (inputs != inputs_) {
    around_.emplace(context, valuation);
    port_values_.reset();
  } else if (valuation.load != load_) {
    around_->price_ways(trader.ship, valuation);
    port_values_.reset();
  }
  inputs_ = inputs;
  load_ = valuation.load;
  std::vector<CandidateLoad> loads = loads_worth_weighing(context.trader, valuation, around_->for_sale);
  std::vector<double> errands = errands_at(around_->stops, context, valuation);
  if (!port_values_ || loads != port_values_->loads() || errands != port_values_->errands())
    port_values_.emplace(context, valuation, *around_, std::move(loads), std::move(errands));
  port_values_->steer(route, pull_of_far_route(context, valuation), *around_);
}

}  // namespace starlane::star_trader::advice
