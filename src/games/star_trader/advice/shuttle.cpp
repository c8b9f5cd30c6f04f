#include "games/star_trader/advice/shuttle.hpp"

#include <algorithm>

#include "games/star_trader/advice/port_values.hpp"
#include "games/star_trader/port/market.hpp"

namespace starlane::star_trader::advice {
namespace {

double profit_of_one_way(const Port& from, const Port& to, const AdviceContext& context) {
  const Trader& trader = context.trader;
  double best = 0;
  for (const Cargo cargo : goods_at(trader, from).list()) {
    if (!may_buy(trader, from, cargo)) continue;
    const double share = context.odds.quote(trader, context.known_world, to, cargo, 0).mean_share();
    best = std::max(best, (share * amount_of(constants_of(cargo).base)) - price_of(trader, from, cargo));
  }
  return best * trader.ship.stats().hold;
}

}  // namespace

std::optional<Shuttle> best_shuttle(const AdviceContext& context) {
  const Neighbourhood around(context, context.valuation());
  std::optional<Shuttle> best;
  double best_profit = 0;
  for (std::size_t stop = 0; stop < around.stops.size(); ++stop) {
    if (!around.stops[stop].open) continue;
    const Port& one = around.stops[stop].port;
    for (const Way& way : around.ways_from(stop)) {
      const Port& other = around.stops[way.to].port;
      const double round_trip = profit_of_one_way(one, other, context) + profit_of_one_way(other, one, context);
      const double profit = ((round_trip / 2) - way.cost) / way.ticks();
      if (best && profit <= best_profit) continue;
      best = {one.hex, other.hex};
      best_profit = profit;
    }
  }
  return best;
}

bool is_open(const Shuttle& shuttle, const AdviceContext& context) {
  const auto welcomes = [&](Hex hex) {
    const auto port = port_at(context.trader, context.known_world, hex);
    return port && is_welcome(context.trader, context.known_world, *port);
  };
  return welcomes(shuttle.one) && welcomes(shuttle.other);
}

}  // namespace starlane::star_trader::advice
