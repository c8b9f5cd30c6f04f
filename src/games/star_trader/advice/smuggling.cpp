#include "games/star_trader/advice/smuggling.hpp"

#include "games/star_trader/advice/weights.hpp"
#include "games/star_trader/standing/contraband.hpp"

namespace starlane::star_trader::advice {
namespace {

double cost_of_offending(Faction polity, const Port& port, const Trader& trader, const Valuation& valuation) {
  const int standing = trader.standing[polity];
  if (standing == level::hostile) return 0;
  const bool brings_hunters = trader.plays_with(HouseRule::rising_trouble) && standing <= level::unwelcome;
  return valuation.standing *
         ((disfavour_penalty * (port.is_of(polity) ? 1 : far_polity_share)) + (brings_hunters ? hunter_penalty : 0));
}

}  // namespace

double worth_of_smuggling(const AdviceContext& context, const Valuation& valuation, const Port& port, Cargo cargo,
                          Credits base) {
  const Trader& trader = context.trader;
  double if_sold = amount_of(sale_value(trader, context.known_world, port, cargo, base, Market::standard));
  for (const Faction polity : offended_by_sale(trader, cargo, port))
    if_sold -= cost_of_offending(polity, port, trader, valuation);
  const Faction enforcer = is_banned(trader, cargo, *port.polity) ? *port.polity : *port.claimant;
  const double if_caught = -amount_of(constants().fees.fine) - cost_of_offending(enforcer, port, trader, valuation);
  const double caught = constants().at_most.caught / 6.0;
  return (caught * if_caught) + ((1 - caught) * if_sold);
}

}  // namespace starlane::star_trader::advice
