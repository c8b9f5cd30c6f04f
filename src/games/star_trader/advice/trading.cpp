#include <algorithm>

#include "games/star_trader/advice/decisions.hpp"
#include "games/star_trader/advice/departure.hpp"
#include "games/star_trader/advice/forecast.hpp"
#include "games/star_trader/advice/long_term.hpp"
#include "games/star_trader/advice/port_business.hpp"
#include "games/star_trader/advice/weights.hpp"
#include "games/star_trader/debt/loan.hpp"
#include "games/star_trader/port/market.hpp"
#include "games/star_trader/port/services.hpp"
#include "games/star_trader/standing/contraband.hpp"
#include "games/star_trader/views/phrases.hpp"

namespace starlane::star_trader::advice {
namespace {

std::string prospect_of_holding(const AdviceContext& context, const Way& way, const Port& there, Cargo cargo,
                                int slots) {
  const std::string name = context.name_of_place(there.hex);
  if (is_banned_at(context.trader, cargo, there)) return formatted("it is banned at {}", name);
  const Credits base = peek_cargo(context.trader.ship, cargo, slots, {}).base;
  return formatted("{} would offer {} on average", name,
                   to_credits(context.odds.expected_sale(context.trader, context.known_world, there, cargo, base,
                                                         way.chance_in_season(context.trader))));
}

Suggestion sell_cargo(const AdviceContext& context, const Departure& departure, const Port& here, const Port& there) {
  const Trader& trader = context.trader;
  for (const Cargo cargo : every<Cargo>()) {
    const int slots = departure.sell[cargo];
    if (slots == 0 || !context.allows(Sell{cargo, slots})) continue;
    return context.choose(Sell{cargo, slots}, [&] {
      if (is_banned_at(trader, cargo, here)) {
        return formatted("The fence offers {}, which is worth the {} chance of being caught, and the standing",
                         offer_for(trader, context.world, here, cargo, slots),
                         percent(constants().at_most.caught / 6.0));
      }
      return formatted("The offer is {}, and you paid {}; {}", offer_for(trader, context.world, here, cargo, slots),
                       peek_cargo(trader.ship, cargo, slots, here.hex).paid,
                       prospect_of_holding(context, departure.way, there, cargo, slots));
    });
  }
  return std::nullopt;
}

void remark_on_cargo_kept(const AdviceContext& context, const Way& way, const Port& here, const Port& there) {
  const Trader& trader = context.trader;
  for (const Cargo cargo : every<Cargo>()) {
    const int kept = sellable_slots(trader.ship, cargo, here.hex);
    if (kept == 0) continue;
    std::string offer = formatted("the offer is {}", offer_for(trader, context.world, here, cargo, kept));
    if (!trades_at(trader, here)) offer = "this port is under sanctions";
    if (is_banned_at(trader, cargo, here)) offer = "it is banned here";
    if (slots_to_spare(context, cargo) == 0) offer = "your ambition needs it";
    context.advice->remarks.push_back(formatted("Keep {} {}: {}, and {}.", kept, name_of(cargo), offer,
                                                prospect_of_holding(context, way, there, cargo, kept)));
  }
}

Suggestion buy_cargo(const AdviceContext& context, const Departure& departure, const Port& here, const Port& there) {
  for (const Cargo cargo : every<Cargo>()) {
    if (departure.buy[cargo] == 0) continue;
    const int slots = std::min(departure.buy[cargo], most_to_buy(context.trader, context.world, here, cargo));
    if (!context.allows(Buy{cargo, slots})) continue;
    return context.choose(Buy{cargo, slots}, [&] {
      const RunEstimate run = estimate_of_run(context, there, departure.way, cargo, slots);
      const std::string name = context.name_of_place(there.hex);
      if (run.profit_a_tick() <= 0 || is_banned_at(context.trader, cargo, there))
        return formatted("It costs {}, and should sell at a better market beyond {}", run.cost, name);
      return formatted("It costs {}; {} would offer {} on average, a profit of {:.1f} a tick", run.cost, name,
                       to_credits(run.expected_sale), run.profit_a_tick());
    });
  }
  return std::nullopt;
}

/// The next thing to do before leaving. Whatever brings money in comes before whatever spends it.
Suggestion prepare_to_leave(const AdviceContext& context, const Valuation& valuation, const Neighbourhood& around,
                            const Departure& departure, const Port& here) {
  const Port& there = around.stops[departure.way.to].port;
  Suggestion move = sell_cargo(context, departure, here, there);
  if (!move && departure.refuel)
    move = context.choose_if_legal(Refuel{}, "The tanks hold too little for the way ahead");
  if (!move) move = business_after_selling(context, here, valuation);
  if (!move && context.advice != nullptr && context.advice->runs.empty())
    context.advice->runs = best_runs(context, around);
  if (!move) move = buy_cargo(context, departure, here, there);
  if (!move) move = pay_down_the_loan(context, valuation);
  if (!move && context.advice != nullptr) remark_on_cargo_kept(context, departure.way, here, there);
  return move;
}

std::string reason_for_travel(const AdviceContext& context, const Departure& departure, const Port& there) {
  const Trader& trader = context.trader;
  Words attractions;
  for (const Cargo cargo : every<Cargo>()) {
    if (trader.ship.slots_of(cargo) == 0 || is_banned_at(trader, cargo, there)) continue;
    const double boom =
        context.odds.quote(trader, context.known_world, there, cargo, departure.way.chance_in_season(trader))
            .chance[Market::boom];
    attractions.push_back(formatted("{} chance of a Boom in {}", percent(boom), name_of(cargo)));
  }
  if (trader.has_mission_to(there.hex)) attractions.emplace_back("your mission");
  if (const FarRoute* route = far_route_of(context);
      route != nullptr && route->ticks_from(there.hex) < route->ticks_from(trader.location))
    attractions.emplace_back("nearer to your ambition");
  if (const Words goods = goods_list(trader, there); !goods.empty()) attractions.push_back("sells " + listed(goods));
  if (has_shipyard(there)) attractions.emplace_back("has a shipyard");
  if (attractions.empty()) attractions.emplace_back("on the way to better markets");

  const Way& way = departure.way;
  const std::string mishap = way.via == Via::wan ? formatted("{} chance of delay", percent(way.odds->delay))
                                                 : formatted("{} chance of getting lost", percent(way.odds->lost));
  const std::string risk =
      formatted("{}, {}", way.encounters > 0 ? counted(way.encounters, "encounter") : "no encounters due", mishap);
  const std::string name = context.name_of_place(there.hex);
  return formatted("{}: {}; {}", way.jumps > 1 ? formatted("{} is {} jumps off", name, way.jumps) : name,
                   joined(attractions, "; "), way.jumps > 1 ? risk + " in each jump" : risk);
}

/// Used when no port within a few jumps will let the ship in.
Suggestion head_for_nearest_port(const AdviceContext& context) {
  const Trader& trader = context.trader;
  const auto far_port = nearest_port(trader, context.known_world, trader.location, [&](const Port& port) {
    return port.hex != trader.location && is_welcome(trader, context.known_world, port);
  });
  const auto leg = far_port ? first_leg_to(context, *far_port, Via::oddspace) : std::nullopt;
  if (!leg) return std::nullopt;
  if (const auto move = context.choose_if_legal(Refuel{}, "The way is long")) return move;
  return context.choose_if_legal(
      *leg, [&] { return formatted("{} is the nearest port that would have you", context.name_of_place(*far_port)); });
}

Action last_resort(const AdviceContext& context) {
  const Trader& trader = context.trader;
  if (context.allows(Work{})) return context.choose(Work{}, "You cannot afford the fuel to leave");
  if (const auto leg = head_for_nearest_port(context)) return *leg;
  if (context.allows(Dock{})) return context.choose(Dock{}, "There is no better port in reach");
  if (context.allows(CallForTow{})) return context.choose(CallForTow{}, "The tanks are dry");
  if (trader.visit && trader.credits < refuel_price(trader, port_here(trader, context.world)) &&
      trader.ship.fuel == 0 && context.allows(Surrender{})) {
    return context.choose(Surrender{},
                          "You can neither leave nor earn; without the ship you could work and start again");
  }
  return context.choose(Wait{}, "No port will have you now, but the news may change");
}

bool is_hopeless(const AdviceContext& context, const Valuation& valuation) {
  const Loan& loan = context.trader.loan;
  return loan.stage == DebtStage::seizure && loan.arrears >= instalment_of(loan) * hopeless_instalments &&
         valuation.capital < savings_to_borrow / 2 && context.allows(Surrender{});
}

bool can_dock_freely(const AdviceContext& context) {
  const auto port = port_at(context.trader, context.world, context.trader.location);
  return port && is_welcome(context.trader, context.world, *port);
}

}  // namespace

Action trade_and_travel(const AdviceContext& context, Lookahead& lookahead) {
  const Trader& trader = context.trader;
  if (!trader.visit && can_dock_freely(context)) return context.choose(Dock{}, "Nothing stands in the way");
  const Valuation valuation = context.valuation();
  const auto here = trader.visit ? std::optional(port_here(trader, context.world)) : std::nullopt;
  if (const auto move = here ? business_before_selling(context, *here, valuation) : std::nullopt) return *move;
  if (is_hopeless(context, valuation)) {
    return context.choose(Surrender{},
                          "The arrears grow faster than you can earn; giving up the ship freezes the debt");
  }

  lookahead.update(context, valuation);
  const Neighbourhood& around = lookahead.around();
  const auto departure = best_departure(context, valuation, around, lookahead.port_values());
  if (!departure) return last_resort(context);
  if (const auto move = here ? prepare_to_leave(context, valuation, around, *departure, *here) : std::nullopt)
    return *move;
  if (!context.allows(departure->first_leg)) return last_resort(context);
  const Port& there = around.stops[departure->way.to].port;
  if (context.advice != nullptr) context.advice->payment = next_payment(context, there, departure->way);
  return context.choose(departure->first_leg, [&] { return reason_for_travel(context, *departure, there); });
}

}  // namespace starlane::star_trader::advice
