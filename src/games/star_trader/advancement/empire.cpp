#include "games/star_trader/advancement/empire.hpp"

#include <algorithm>

#include "games/star_trader/debt/loan.hpp"
#include "games/star_trader/geography/places.hpp"
#include "games/star_trader/house_rules/constants.hpp"
#include "games/star_trader/standing/standing.hpp"

namespace starlane::star_trader {
namespace {

void fail_routes(Trader& trader, std::string_view why, const auto& fails, Referee& referee) {
  std::erase_if(trader.routes, [&](const TradeRoute& route) {
    if (!fails(route)) return false;
    trader.ports[route.from].route_failed = trader.ports[route.to].route_failed = true;
    referee.tell(Voice::bad, "route_failed", "A trade route of yours under {} fails: {}.",
                 name_of(route.faction, trader), why);
    return true;
  });
}

bool is_freshly_visited(const Trader& trader, Hex port) {
  const PortRecord* record = trader.record_of(port);
  return record != nullptr && record->docked && !record->route_failed &&
         (port == trader.location || trader.tick - *record->docked <= constants().empire.recent_ticks);
}

}  // namespace

bool has_capital(const Trader& trader) { return trader.reached_capital || trader.holds_capital(); }

void note_capital(Trader& trader, Referee& referee) {
  if (trader.reached_capital || !trader.holds_capital()) return;
  trader.reached_capital = true;
  if (trader.plays_with(HouseRule::rich_routes)) return;
  referee.tell(Voice::good, "capital_threshold",
               "You have reached the capital threshold, and may establish trade routes.");
}

int route_limit(const Trader& trader) {
  return static_cast<int>(
      std::ranges::count_if(trader.standing.values, [](int standing) { return standing >= level::accepted; }));
}

bool may_found_routes(const Trader& trader) { return has_capital(trader) || trader.plays_with(HouseRule::rich_routes); }

RouteTerms route_terms(const Trader& trader, const World& world, Hex to) {
  if (!trader.plays_with(HouseRule::rich_routes)) return {constants().empire.cost, constants().empire.income};
  const RouteRules& rules = house_constants().routes;
  // Without a sector there are no hexes to count, so every route is of middling length.
  const int hexes = world.region ? std::min(distance(trader.location, to), rules.longest) : rules.longest / 2;
  return {rules.cost_for_each_hex * hexes, rules.income_for_each_hex * hexes};
}

void accrue_route_income(Trader& trader, Referee& referee) {
  Credits sent;
  for (TradeRoute& route : trader.routes) {
    if (std::exchange(route.misses_payment, false)) {
      referee.tell(Voice::bad, "route_unpaid", "{}",
                   trader.polities.reworded("One of your Avaros routes earns nothing this month."));
    } else if (route.income) {
      sent += *route.income;
    } else {
      route.owed += constants().empire.income;
    }
  }
  if (sent > Credits{})
    trader.earn(Income::other, sent, referee, "route_income", "Your trade routes send you {}.", sent);
}

void collect_route_income(Trader& trader, Referee& referee) {
  for (TradeRoute& route : trader.routes) {
    if (!route.ends_at(trader.location)) continue;
    route.visited = trader.tick;
    const Credits owed = std::exchange(route.owed, {});
    if (owed > Credits{})
      trader.earn(Income::other, owed, referee, "route_income", "You collect {} from a trade route.", owed);
  }
}

void review_routes(Trader& trader, Referee& referee) {
  if (trader.routes.empty()) return;
  fail_routes(
      trader, "your standing there is below 0",
      [&](const TradeRoute& route) { return trader.standing[route.faction] < level::neutral; }, referee);
  fail_routes(
      trader, "you have stayed away too long",
      [&](const TradeRoute& route) {
        return !route.income && trader.tick - route.visited >= constants().empire.neglect_ticks;
      },
      referee);
  int kept = 0;
  fail_routes(
      trader, "you can keep only one for each faction at +1 or better",
      [&](const TradeRoute& /*oldest first*/) { return ++kept > route_limit(trader); }, referee);
}

void close_routes_at(Trader& trader, Hex port, Referee& referee) {
  fail_routes(trader, "its corridor is closed", [&](const TradeRoute& route) { return route.ends_at(port); }, referee);
}

Verdict check(const Trader& trader, const World& world, const Establish& establish) {
  constexpr std::string_view rule = "Trade Empire";
  const EmpireConstants& terms = constants().empire;
  if (!may_found_routes(trader)) return forbidden(rule, "you need the loan cleared and {} in reserve", terms.reserve);
  if (standing_at(trader, port_here(trader, world)) < level::accepted)
    return forbidden(rule, "a route starts at a port where your standing is +1 or better");
  if (establish.to == trader.location) return forbidden(rule, "a route joins this port to another");
  if (!is_freshly_visited(trader, trader.location) || !is_freshly_visited(trader, establish.to)) {
    return forbidden(rule, "you must have docked at both ports in the last {} ticks, and since any route there failed",
                     terms.recent_ticks);
  }
  const auto is_the_same = [&](const TradeRoute& route) {
    return route.ends_at(trader.location) && route.ends_at(establish.to);
  };
  if (std::ranges::any_of(trader.routes, is_the_same)) return forbidden(rule, "those two ports already have a route");
  if (std::ssize(trader.routes) >= route_limit(trader))
    return forbidden(rule, "you can keep one route for each faction at +1 or better");
  return check_spending(trader, route_terms(trader, world, establish.to).cost);
}

void carry_out(Trader& trader, const World& world, const Establish& establish, Referee& referee) {
  const RouteTerms terms = route_terms(trader, world, establish.to);
  trader.routes.push_back({trader.location, establish.to, *port_here(trader, world).polity, trader.tick});
  if (trader.plays_with(HouseRule::rich_routes)) trader.routes.back().income = terms.income;
  trader.earn(Income::other, -terms.cost, referee, "route_established",
              "For {}, you set up a trade route to {}. It earns {} a month.", terms.cost,
              name_at(trader, world, establish.to), terms.income);
}

}  // namespace starlane::star_trader
