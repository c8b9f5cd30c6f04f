#include "games/star_trader/advice/long_term.hpp"

#include <algorithm>

#include "games/star_trader/advancement/empire.hpp"
#include "games/star_trader/advancement/shipyard.hpp"
#include "games/star_trader/advice/port_values.hpp"
#include "games/star_trader/advice/weights.hpp"
#include "games/star_trader/debt/loan.hpp"
#include "games/star_trader/house_rules/ambition.hpp"
#include "games/star_trader/house_rules/constants.hpp"
#include "games/star_trader/house_rules/rival.hpp"
#include "games/star_trader/port/market.hpp"
#include "games/star_trader/standing/standing.hpp"

namespace starlane::star_trader::advice {
namespace {

const Stage* stage_ahead(const AdviceContext& context) {
  return context.shuttle ? nullptr : next_stage(context.trader);
}

int supplies_lacking(const Stage& stage, const Ship& ship) {
  return stage.cargo ? std::max(0, stage.slots - ship.slots_of(*stage.cargo)) : 0;
}

/// What would be left of the capital after the stage, less what the ship needs to go on trading.
double margin_after(const Stage& stage, const Trader& trader, const Valuation& valuation) {
  const double left = valuation.capital - amount_of(stage.cost + trader.loan.arrears) -
                      (stage.cargo ? amount_of(constants_of(*stage.cargo).base * stage.slots) : 0);
  if (trader.ambition->is_at_last_stage()) return left - amount_of(trader.loan.debt - trader.loan.arrears);
  return left - (working_capital_share * valuation.full_load) - (instalments_kept * amount_of(payment_due(trader)));
}

/// Whether the captain should have the means by the time of arrival.
bool is_within_means(const Stage& stage, const Trader& trader, const Valuation& valuation) {
  const int jumps = trader.ship.jumps_for(distance(trader.location, stage.at));
  return margin_after(stage, trader, valuation) + (jumps * expected_income_share * valuation.tick) >= 0;
}

bool is_near_enough_to_load(const Stage& stage, const Trader& trader) {
  return distance(trader.location, stage.at) <= supply_hexes;
}

/// Where to make for: the stage itself, or while its supplies are lacking, the nearest port to it that sells them.
Hex goal_for(const Stage& stage, const AdviceContext& context) {
  const Trader& trader = context.trader;
  if (supplies_lacking(stage, trader.ship) == 0) return stage.at;
  Hex goal = stage.at;
  int nearest = supply_hexes + 1;
  for (const Hex hex : context.known_world.open_ports()) {
    const int hexes = distance(hex, stage.at);
    if (hexes >= nearest) continue;
    const Port port = *port_at(trader, context.known_world, hex);
    if (!goods_at(trader, port).has(*stage.cargo) || !may_buy(trader, port, *stage.cargo) ||
        !is_welcome(trader, context.known_world, port))
      continue;
    goal = hex;
    nearest = hexes;
  }
  return goal;
}

int ticks_left_in_race(const Trader& trader) { return rivals_expected_finish(trader) - trader.tick; }

bool wants_route(const AdviceContext& context) {
  const Trader& trader = context.trader;
  if (context.shuttle || !trader.plays_with(HouseRule::rich_routes) || std::ssize(trader.routes) >= route_limit(trader))
    return false;
  const RouteRules& rules = house_constants().routes;
  const auto payback = rules.cost_for_each_hex.amount() * constants().ticks.month / rules.income_for_each_hex.amount();
  return next_stage(trader) == nullptr || ticks_left_in_race(trader) > payback;
}

Suggestion found_route(const AdviceContext& context, const Port& port, const Valuation& valuation) {
  const Trader& trader = context.trader;
  if (standing_at(trader, port) < level::accepted || !wants_route(context)) return std::nullopt;
  const double spare =
      valuation.capital - amount_of(payment_due(trader)) - (working_capital_share * valuation.full_load);
  const RouteRules& rules = house_constants().routes;
  // There is room for few routes, so a short one would waste a place.
  Credits best_income = rules.income_for_each_hex * (context.world.region ? rules.longest / 2 : 0);
  std::optional<Hex> best;
  for (const auto& [hex, record] : trader.ports) {
    if (!record.docked || trader.tick - *record.docked > constants().empire.recent_ticks) continue;
    const RouteTerms terms = route_terms(trader, context.world, hex);
    if (terms.income <= best_income || amount_of(terms.cost) > spare || !context.allows(Establish{hex})) continue;
    best = hex;
    best_income = terms.income;
  }
  if (!best) return std::nullopt;
  return context.choose(Establish{*best}, [&] {
    const Credits cost = route_terms(trader, context.world, *best).cost;
    return formatted("It costs {} and earns {} a month, so it pays for itself in {}", cost, best_income,
                     counted(cost.amount() / best_income.amount(), "month"));
  });
}

Suggestion buy_supplies(const AdviceContext& context, const Port& port, const Valuation& valuation) {
  const Trader& trader = context.trader;
  const Stage* stage = stage_ahead(context);
  if (stage == nullptr || !stage->cargo || !is_near_enough_to_load(*stage, trader) ||
      !is_within_means(*stage, trader, valuation) || !trades_at(trader, port))
    return std::nullopt;
  const int lacking = supplies_lacking(*stage, trader.ship);
  const int slots = std::min(lacking, most_to_buy(trader, context.world, port, *stage->cargo));
  if (slots == 0) return std::nullopt;
  return context.choose_if_legal(Buy{*stage->cargo, slots}, [&] {
    return formatted("The next stage of your ambition, at {}, needs {}", context.name_of_place(stage->at),
                     stage->slots);
  });
}

/// A larger hold is worth a new loan once the old one is gone, unless repaying it would lose the race.
std::optional<ShipType> larger_ship_wanted(const AdviceContext& context, const Valuation& valuation) {
  const Trader& trader = context.trader;
  if (context.shuttle || !trader.ambition || trader.loan.debt > Credits{}) return std::nullopt;
  const ShipConstants& own = trader.ship.stats();
  std::optional<ShipType> wanted;
  for (const ShipType type : every<ShipType>()) {
    const ShipConstants& other = constants_of(type);
    if (other.price <= own.price || other.hold <= own.hold) continue;
    const double load = valuation.full_load * other.hold / own.hold;
    double owed = amount_of(other.price - trade_in_value(trader.ship)) + load - valuation.capital;
    if (valuation.capital < load || owed > trade_up_ticks * return_a_tick * expected_income_share * load) continue;
    if (next_stage(trader) != nullptr) {
      for (const Stage& stage :
           std::span(trader.ambition->stages).subspan(static_cast<std::size_t>(trader.ambition->done)))
        owed += amount_of(stage.cost);
      if (owed / (return_a_tick * expected_income_share * load) > ticks_left_in_race(trader) - race_margin) continue;
    }
    if (!wanted || other.hold > constants_of(*wanted).hold) wanted = type;
  }
  return wanted;
}

Suggestion trade_up(const AdviceContext& context, const Port& port, const Valuation& valuation) {
  const auto type = constants_of(port.type).ships ? larger_ship_wanted(context, valuation) : std::nullopt;
  if (!type) return std::nullopt;
  return context.choose_if_legal(TradeUp{*type}, [&] {
    return formatted("You can fill a hold of {}, and there is time to pay for it", constants_of(*type).hold);
  });
}

}  // namespace

const FarRoute* far_route_of(const AdviceContext& context) {
  const auto& shuttle = context.shuttle;
  const Stage* stage = stage_ahead(context);
  const bool is_off_shuttle = shuttle && context.known_world.region && !shuttle->calls_at(context.trader.location);
  if (stage == nullptr && !is_off_shuttle) return nullptr;
  context.far_route.update(stage != nullptr ? goal_for(*stage, context) : shuttle->one, context.trader,
                           context.known_world);
  return &context.far_route;
}

double pull_of_far_route(const AdviceContext& context, const Valuation& valuation) {
  const Trader& trader = context.trader;
  if (far_route_of(context) == nullptr) return 0;
  const Stage* stage = stage_ahead(context);
  if (stage == nullptr) return urgent_pull * valuation.tick;
  if (!is_within_means(*stage, trader, valuation)) return 0;
  const Ambition& ambition = *trader.ambition;
  const bool is_behind = 100 * (ambition.done + 1) < rivals_percent(ambition) * (std::ssize(ambition.stages) + 1);
  if (valuation.capital < settled_share * valuation.full_load) return 0;
  return (is_behind ? urgent_pull : ambition_pull) * valuation.tick;
}

int slots_to_spare(const AdviceContext& context, Cargo cargo) {
  const int held = context.trader.ship.slots_of(cargo);
  const Stage* stage = stage_ahead(context);
  // The ship may stray a jump out of loading range on its way.
  const bool is_needed = stage != nullptr && stage->cargo == cargo &&
                         distance(context.trader.location, stage->at) <= supply_hexes + context.trader.ship.reach();
  return is_needed ? std::max(0, held - stage->slots) : held;
}

double savings_wanted(const AdviceContext& context) {
  const Trader& trader = context.trader;
  Credits savings;
  if (const Stage* stage = stage_ahead(context); stage != nullptr && !trader.ambition->is_at_last_stage())
    savings = stage->cost;
  if (wants_route(context))
    savings = std::max(savings, house_constants().routes.cost_for_each_hex * house_constants().routes.longest);
  return amount_of(savings);
}

void add_long_term_errands(const std::vector<Stop>& stops, const AdviceContext& context, const Valuation& valuation,
                           std::vector<double>& errands) {
  const Trader& trader = context.trader;
  if (!trader.ambition) return;
  const Stage* stage = stage_ahead(context);
  if (stage != nullptr && !is_within_means(*stage, trader, valuation)) stage = nullptr;
  const bool lacks_supplies = stage != nullptr && supplies_lacking(*stage, trader.ship) > 0;
  const bool seeks_supplies = lacks_supplies && is_near_enough_to_load(*stage, trader);
  const bool seeks_ship = larger_ship_wanted(context, valuation).has_value();
  const double worth = stage_errand_ticks * valuation.tick;
  for (std::size_t index = 0; index < stops.size(); ++index) {
    const Port& port = stops[index].port;
    if (stage != nullptr && !lacks_supplies && port.hex == stage->at) errands[index] += worth;
    if (seeks_supplies && goods_at(trader, port).has(*stage->cargo) && may_buy(trader, port, *stage->cargo))
      errands[index] += worth;
    if (seeks_ship && constants_of(port.type).ships) errands[index] += valuation.tick;
  }
}

Suggestion pursue_ambition(const AdviceContext& context, const Port& port, const Valuation& valuation) {
  const Trader& trader = context.trader;
  const Stage* stage = stage_ahead(context);
  if (stage == nullptr || stage->at != port.hex || supplies_lacking(*stage, trader.ship) > 0 ||
      margin_after(*stage, trader, valuation) < 0)
    return std::nullopt;
  if (const auto move =
          context.choose_if_legal(Pursue{}, "You have what the stage needs, and your rival will not wait"))
    return move;
  const Credits debt = trader.ambition->is_at_last_stage() ? trader.loan.debt : Credits{};
  if (debt > Credits{} && trader.credits >= debt + stage->cost)
    return context.choose(Pay{debt}, "The last stage needs a ship free of debt");
  Credits cash = trader.credits;
  std::optional<Sell> first_sale;
  for (Sell sale : lawful_sales(trader, port)) {
    sale.slots = std::min(sale.slots, slots_to_spare(context, sale.cargo));
    if (sale.slots == 0) continue;
    cash += offer_for(trader, context.world, port, sale.cargo, sale.slots);
    if (!first_sale) first_sale = sale;
  }
  if (!first_sale || cash < debt + stage->cost) return std::nullopt;
  return context.choose_if_legal(*first_sale, "The next stage of your ambition needs the cash");
}

Suggestion invest(const AdviceContext& context, const Port& port, const Valuation& valuation) {
  Suggestion move = buy_supplies(context, port, valuation);
  if (!move) move = found_route(context, port, valuation);
  if (!move) move = trade_up(context, port, valuation);
  return move;
}

}  // namespace starlane::star_trader::advice
