#include "games/star_trader/advice/port_values.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "games/star_trader/advice/jobs.hpp"
#include "games/star_trader/advice/smuggling.hpp"
#include "games/star_trader/advice/weights.hpp"
#include "games/star_trader/clock/conditions.hpp"
#include "games/star_trader/house_rules/markets.hpp"
#include "games/star_trader/port/market.hpp"
#include "games/star_trader/standing/contraband.hpp"

namespace starlane::star_trader::advice {
namespace {

/// Lists the cargoes whose price the news may have changed at some port.
CargoSet cargo_in_the_news(const Trader& trader, const std::vector<CandidateLoad>& loads) {
  CargoSet named;
  for (const Condition& condition : trader.conditions) {
    if (condition.cargo) named.add(*condition.cargo);
  }
  for (const CandidateLoad& load : loads) {
    if (constants_of(load.cargo).producer || is_banned_anywhere(trader, load.cargo)) named.add(load.cargo);
  }
  return named;
}

/// Counts the stops that the ship can have reached by each leg of the plan, last leg first.
std::array<std::size_t, legs_ahead> stops_in_reach(const Neighbourhood& around) {
  std::array<std::size_t, legs_ahead> counts{};
  std::size_t left = 0;
  std::size_t reached = 1;
  for (std::size_t leg = counts.size(); leg-- > 0;) {
    for (const std::size_t so_far = reached; left < so_far; ++left) {
      for (const Way& way : around.ways_from(left)) reached = std::max(reached, way.to + 1);
    }
    counts[leg] = reached;
  }
  return counts;
}

bool news_moves_price(const Trader& trader, const Port& port, Cargo cargo) {
  return demand_bonus(trader, port, cargo) != 0 || base_percent(trader, port, cargo) != 100 ||
         is_black_market(trader, port, cargo);
}

/// A sale to a fence is a gamble, and is quoted as a certain market that pays what the gamble is worth.
Quote fence_quote(const AdviceContext& context, const Valuation& valuation, const Port& port,
                  const CandidateLoad& load) {
  const Credits base = to_credits(load.slots * load.base);
  Quote fence;
  fence.chance[Market::standard] = 1;
  fence.share[Market::standard] = worth_of_smuggling(context, valuation, port, load.cargo, base) / amount_of(base);
  return fence;
}

double share_in_stock(const Trader& trader, const Port& port, const CandidateLoad& load) {
  const auto stock = stock_on_arrival(trader, port, load.cargo);
  return stock && *stock < load.slots ? static_cast<double>(*stock) / load.slots : 1;
}

}  // namespace

bool trades_at(const Trader& trader, const Port& port) { return sanctions_warning(trader, port).empty(); }

bool may_buy(const Trader& trader, const Port& port, Cargo cargo) {
  return cargo != Cargo::exotic && withheld_because(trader, port, cargo).empty();
}

double price_of(const Trader& trader, const Port& port, Cargo cargo) {
  constexpr int many = 10'000;
  return amount_of(cost_of(trader, port, cargo, many)) / many;
}

std::vector<CandidateLoad> loads_worth_weighing(const Trader& trader, const Valuation& valuation, CargoSet for_sale) {
  const Ship& ship = trader.ship;
  std::vector<CandidateLoad> loads;
  loads.reserve(enum_count<Cargo>);
  const auto value_of = [](const CandidateLoad& load) { return load.slots * load.base; };
  double best = 0;
  for (const Cargo cargo : every<Cargo>()) {
    const int held = ship.slots_of(cargo);
    if (held == 0 && (!for_sale.has(cargo) || cargo == Cargo::exotic)) continue;
    const double base =
        held > 0 ? amount_of(peek_cargo(ship, cargo, held, {}).base) / held : amount_of(constants_of(cargo).base);
    const double affordable = std::clamp<double>(valuation.capital / std::max(base, 1.0), 0, ship.stats().hold);
    const CandidateLoad load{cargo, std::max(held, cargo == Cargo::exotic ? 0 : static_cast<int>(affordable)), base};
    if (load.slots > 0) loads.push_back(load);
    if (!constants_of(cargo).producer) best = std::max(best, value_of(load));
  }
  std::erase_if(loads, [&](const CandidateLoad& load) {
    return value_of(load) < least_load_share * best && ship.slots_of(load.cargo) == 0;
  });
  return loads;
}

PortValues::PortValues(const AdviceContext& context, const Valuation& valuation, const Neighbourhood& around,
                       std::vector<CandidateLoad> loads, std::vector<double> errands)
    : loads_(std::move(loads)),
      errands_(std::move(errands)),
      mission_bonuses_(mission_bonuses(around, context, valuation)) {
  const CargoSet in_the_news = cargo_in_the_news(context.trader, loads_);
  forfeits_.reserve(around.stops.size());
  deals_.reserve(around.stops.size() * loads_.size());
  for (const Stop& stop : around.stops) add_deals(context, valuation, stop, in_the_news);

  arrivals_.resize(around.stops.size());
  std::vector<Worths> earlier(around.stops.size());
  for (int leg = legs_ahead; const std::size_t in_reach : stops_in_reach(around)) {
    const bool this_season = context.trader.tick + leg < next_season(context.trader);
    --leg;
    for (std::size_t stop = 0; stop < in_reach; ++stop) earlier[stop] = worths_on_arrival(stop, this_season, around);
    arrivals_.swap(earlier);
  }
}

void PortValues::add_deals(const AdviceContext& context, const Valuation& valuation, const Stop& stop,
                           CargoSet in_the_news) {
  const Trader& trader = context.trader;
  const Port& port = stop.port;
  const bool trades = stop.open && trades_at(trader, port);
  const CargoSet goods = goods_at(trader, port);
  const bool has_market = trader.record_of(port.hex) != nullptr;
  const bool season_ends = trader.tick + legs_ahead >= next_season(trader);
  Worths& forfeits = forfeits_.emplace_back();
  for (const CandidateLoad& load : loads_) {
    Deal& deal = deals_.emplace_back();
    const bool newsworthy = in_the_news.has(load.cargo);
    if (newsworthy && is_banned_at(trader, load.cargo, port)) {
      forfeits[&load - loads_.data()] =
          (load.slots * load.base) + amount_of(constants().fees.fine) + (disfavour_penalty * valuation.standing);
      if (trades && smuggles(trader))
        deal.this_season = deal.next_season =
            &unusual_quotes_.emplace_back(fence_quote(context, valuation, port, load));
      continue;
    }
    if (!trades) continue;
    if (goods.has(load.cargo) && may_buy(trader, port, load.cargo)) {
      deal.margin = load.slots * (load.base - price_of(trader, port, load.cargo));
      deal.stocked = share_in_stock(trader, port, load);
    }
    if (has_market) deal.unsagged = 1 - (sag_at(trader, port.hex, load.cargo) / 100.0);
    const bool unusual = newsworthy && news_moves_price(trader, port, load.cargo);
    const auto quote = [&](std::optional<int> remembered) {
      return unusual ? &unusual_quotes_.emplace_back(
                           context.odds.quote(trader, context.known_world, port, load.cargo, remembered ? 1 : 0))
                     : &context.odds.usual_quote(trader, context.known_world, port, load.cargo, remembered);
    };
    const auto remembered = has_market ? remembered_roll(trader, port.hex, load.cargo) : std::nullopt;
    deal.this_season = quote(remembered);
    deal.next_season = remembered && season_ends ? quote(std::nullopt) : deal.this_season;
  }
}

/// With cargo, the captain sees the offer and sells or flies on. Without any, they buy or fly on empty.
PortValues::Worths PortValues::worths_on_arrival(std::size_t stop, bool this_season,
                                                 const Neighbourhood& around) const {
  const std::size_t empty = loads_.size();
  const std::span<const Way> ways = around.ways_from(stop);
  Worths leaving;
  leaving.fill(ways.empty() ? 0 : std::numeric_limits<double>::lowest());
  for (const Way& way : ways) {
    const Worths& there = arrivals_[way.to];
    const Worths& forfeits = forfeits_[way.to];
    const auto weigh = [&](std::size_t load) {
      const double worth = (way.discount * there[load]) - (way.search * forfeits[load]) - way.cost;
      return worth > leaving[load] ? worth : leaving[load];
    };
    for (std::size_t load = 0; load <= empty; load += 2) {
      const std::array pair{weigh(load), weigh(load + 1)};
      leaving[load] = pair[0];
      leaving[load + 1] = pair[1];
    }
  }

  const Deal* deals = deals_.data() + (stop * empty);
  double unladen = leaving[empty];
  for (std::size_t load = 0; load < empty; ++load) {
    const Deal& deal = deals[load];
    if (!deal.margin) continue;
    unladen =
        std::max(unladen, (deal.stocked * (*deal.margin + leaving[load])) + ((1 - deal.stocked) * leaving[empty]));
  }

  Worths arriving;
  arriving.fill(later_errands * errands_[stop]);
  arriving[empty] += unladen;
  for (std::size_t load = 0; load < empty; ++load) {
    const Quote* quote = this_season ? deals[load].this_season : deals[load].next_season;
    if (quote == nullptr) {
      arriving[load] += leaving[load];
      continue;
    }
    const double base = loads_[load].slots * loads_[load].base;
    for (const Market market : every<Market>()) {
      const double gain = base * ((quote->share[market] * deals[load].unsagged) - 1);
      arriving[load] += quote->chance[market] * std::max(gain + unladen, leaving[load]);
    }
  }
  return arriving;
}

void PortValues::steer(const FarRoute* route, double pull, const Neighbourhood& around) {
  heading_bonuses_.assign(around.stops.size(), 0);
  if (pull == 0) return;
  const double ticks = route->ticks_from(around.stops[0].port.hex);
  for (const Way& way : around.ways_from(0))
    heading_bonuses_[way.to] = pull * (ticks - route->ticks_from(around.stops[way.to].port.hex));
}

double PortValues::worth_of(const Way& way) const {
  return (way.discount * (arrivals_[way.to][loads_.size()] + ((1 - later_errands) * errands_[way.to]) +
                          mission_bonuses_[way.to] - mission_bonuses_[0] + heading_bonuses_[way.to])) -
         way.cost;
}

double PortValues::premium(const Way& way, std::size_t load) const {
  const Worths& there = arrivals_[way.to];
  const double forfeit = way.search * forfeits_[way.to][load];
  return ((way.discount * (there[load] - there[loads_.size()])) - forfeit) / loads_[load].slots;
}

}  // namespace starlane::star_trader::advice
