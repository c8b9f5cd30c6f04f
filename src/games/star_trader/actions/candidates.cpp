#include <algorithm>
#include <tuple>

#include "games/star_trader/actions/play.hpp"
#include "games/star_trader/advancement/empire.hpp"
#include "games/star_trader/debt/loan.hpp"
#include "games/star_trader/house_rules/ambition.hpp"
#include "games/star_trader/losing/stuck.hpp"
#include "games/star_trader/port/docking.hpp"
#include "games/star_trader/port/market.hpp"
#include "games/star_trader/port/selling.hpp"
#include "games/star_trader/port/services.hpp"
#include "games/star_trader/ship/hold.hpp"
#include "games/star_trader/standing/standing.hpp"
#include "games/star_trader/transit/legs.hpp"

namespace starlane::star_trader {
namespace {

using Actions = std::vector<Action>;

constexpr std::size_t ports_offered_from_afar = 3;

void add_trading(const Trader& trader, const World& world, const Port& port, Actions& actions) {
  for (const Cargo cargo : every<Cargo>()) {
    if (const int slots = sellable_slots(trader.ship, cargo, port.hex); slots > 0)
      actions.emplace_back(Sell{cargo, slots});
  }
  if (lawful_sales(trader, port).size() > 1) actions.emplace_back(SellAll{});
  for (std::size_t posting = 0; posting < trader.visit->board.size(); ++posting) actions.emplace_back(Accept{posting});
  for (const Cargo cargo : goods_at(trader, port).list()) {
    const int most = most_to_buy(trader, world, port, cargo);
    if (most > 0) actions.emplace_back(Buy{cargo, most});
    if (most > 1) actions.emplace_back(Buy{cargo, 1});
  }
}

void add_arrears(const Trader& trader, Actions& actions) {
  if (trader.loan.arrears > Credits{}) actions.emplace_back(Pay{trader.loan.arrears});
}

void add_upkeep(const Trader& trader, Actions& actions) {
  const Ship& ship = trader.ship;
  add_arrears(trader, actions);
  if (ship.fuel < ship.tank()) actions.insert(actions.end(), {Refuel{}, Work{}});
  if (ship.strained) actions.emplace_back(RepairDrive{});
  if (ship.damage > 0) actions.emplace_back(RepairHull{});
  for (const Module module : every<Module>()) {
    if (ship.has_damaged(module)) actions.emplace_back(RepairModule{module});
  }
  if (ship.damage + (ship.strained ? 1 : 0) + std::ranges::count(ship.modules, true, &Fitting::damaged) > 1)
    actions.emplace_back(RepairAll{});
}

void add_crew(const Trader& trader, const Port& port, Actions& actions) {
  for (const Role role : every<Role>()) {
    if (trader.ship.crew_member(role) != nullptr) {
      actions.insert(actions.end(), {Train{role}, Dismiss{role}});
    } else if (trader.ship.has_berth()) {
      for (int die = skill::common; die <= best_hire_at(port); die += skill::step)
        actions.emplace_back(Hire{role, die});
    }
  }
}

void add_shipyard(const Port& port, Actions& actions) {
  if (has_shipyard(port)) {
    for (const Module module : every<Module>()) actions.insert(actions.end(), {Install{module}, SellModule{module}});
  }
  if (constants_of(port.type).ships) {
    for (const ShipType type : every<ShipType>()) actions.emplace_back(TradeUp{type});
  }
}

/// Offers to pay the whole debt, or else the smallest sum that lowers the instalment.
void add_repayment(const Trader& trader, Actions& actions) {
  const Loan& loan = trader.loan;
  const Credits sum = loan.debt <= trader.credits ? loan.debt : sum_to_next_step(loan);
  if (sum > Credits{} && sum != loan.arrears) actions.emplace_back(Pay{sum});
}

void add_politics(const Trader& trader, Actions& actions) {
  for (const Faction faction : every<Faction>()) {
    if (trader.standing[faction] < level::neutral) actions.emplace_back(MakeAmends{faction});
  }
  if (!may_found_routes(trader) || std::ssize(trader.routes) >= route_limit(trader)) return;
  for (const auto& [hex, record] : trader.ports) {
    if (record.docked && trader.tick - *record.docked <= constants().empire.recent_ticks)
      actions.emplace_back(Establish{hex});
  }
}

/// The sort key of a destination. First comes a port that needs the cargo aboard, then one on the WAN, then a quiet
/// one.
std::tuple<bool, Via, int> rank_of(const Leg& leg, const Trader& trader, const World& world) {
  const Port port = *port_at(trader, world, leg.to);
  const auto is_needed = [&](const Lot& lot) { return demand_for(trader, port, lot.cargo) == Demand::needed; };
  return {std::ranges::none_of(trader.ship.hold, is_needed), leg.via, port.encounters};
}

void add_journeys(const Trader& trader, const World& world, Actions& actions) {
  std::vector<Hex> listed;
  const auto add = [&](Hex to, std::optional<Via> via = {}) {
    if (to == trader.location || std::ranges::find(listed, to) != listed.end()) return;
    listed.push_back(to);
    actions.emplace_back(Travel{to, via});
  };
  if (trader.course) add(trader.course->to, trader.course->via);
  for (const Mission& mission : trader.missions) add(*mission.destination);
  if (const Stage* stage = next_stage(trader)) add(stage->at);
  std::vector<Leg> legs = legs_from(trader, world, trader.location);
  std::ranges::stable_sort(legs, {}, [&](const Leg& leg) { return rank_of(leg, trader, world); });
  bool port_in_reach = false;
  for (const Leg& leg : legs) {
    if (!may_dock(trader, *port_at(trader, world, leg.to))) continue;
    add(leg.to);
    port_in_reach = true;
  }
  if (!port_in_reach) {
    const std::size_t enough = listed.size() + ports_offered_from_afar;
    for (const Nearby& near : ports_near(trader, world, trader.location, any_distance)) {
      if (listed.size() < enough && may_dock(trader, *port_at(trader, world, near.hex))) add(near.hex);
    }
  }
  for (const Leg& leg : port_in_reach ? legs : legs_from(trader, world, trader.location, true)) add(leg.to);
  for (const Leg& leg : legs) {
    if (leg.via == Via::wan) actions.emplace_back(Travel{leg.to, Via::oddspace});
  }
}

void add_port_business(const Trader& trader, const Port& port, Actions& actions) {
  add_crew(trader, port, actions);
  add_shipyard(port, actions);
  add_repayment(trader, actions);
  add_politics(trader, actions);
  if (standing_at(trader, port) >= level::trusted) {
    for (std::size_t posting = 0; posting < trader.visit->board.size(); ++posting)
      actions.emplace_back(Reroll{posting});
  }
  actions.insert(actions.end(), {Refinance{}, Surrender{}});
}

Actions candidates_without_ship(const Trader& trader) {
  Actions actions{ClaimDerelict{}, Work{}, Work{constants().ticks.month}};
  for (const ShipType type : every<ShipType>()) actions.emplace_back(Borrow{type});
  add_repayment(trader, actions);
  add_politics(trader, actions);
  actions.emplace_back(Retire{});
  return actions;
}

}  // namespace

std::vector<Action> candidates(const Trader& trader, const World& world) {
  if (trader.ending) return {};
  if (trader.combat) return {Fight{Intent::attack}, Fight{Intent::evade}, Fight{Intent::flee}};
  Actions actions;
  if (is_stuck(trader)) {
    for (const Faction faction : every<Faction>()) actions.emplace_back(LastPlay{faction});
    actions.emplace_back(Retire{});
    return actions;
  }
  if (trader.stripped) return candidates_without_ship(trader);
  if (trader.visit) {
    if (trader.ambition) actions.emplace_back(Pursue{});
    add_trading(trader, world, port_here(trader, world), actions);
    for (std::size_t mission = 0; mission < trader.missions.size(); ++mission) {
      if (trader.missions[mission].die > 0) actions.emplace_back(Prepare{mission});
    }
    add_upkeep(trader, actions);
  } else {
    actions = {Dock{}, CallForTow{}};
    add_arrears(trader, actions);
  }
  if (!trader.lost) add_journeys(trader, world, actions);
  if (trader.visit) {
    add_port_business(trader, port_here(trader, world), actions);
  } else {
    add_repayment(trader, actions);
  }
  for (const Cargo cargo : every<Cargo>()) {
    if (const int slots = trader.ship.slots_of(cargo); slots > 0) actions.emplace_back(Dump{cargo, slots});
  }
  for (std::size_t mission = 0; mission < trader.missions.size(); ++mission) actions.emplace_back(Abandon{mission});
  actions.insert(actions.end(), {Wait{}, Retire{}});
  return actions;
}

}  // namespace starlane::star_trader
