#include "games/star_trader/views/phrases.hpp"

#include <algorithm>

#include "core/referees.hpp"
#include "games/star_trader/port/docking.hpp"
#include "games/star_trader/port/market.hpp"
#include "games/star_trader/port/selling.hpp"
#include "games/star_trader/standing/contraband.hpp"
#include "games/star_trader/transit/chokepoints.hpp"

namespace starlane::star_trader {

std::string describe(const Travel& travel, const Trader& trader, const World& world) {
  const auto leg = direct_leg(trader, world, travel);
  if (!leg) return how_far(trader, world, travel.to);
  if (leg->via == Via::wan) return std::string(title_of(leg->wan));
  return leg->jumps == 1 ? "oddspace" : formatted("oddspace, {} jumps", leg->jumps);
}

std::string how_far(const Trader& trader, const World& world, Hex to) {
  if (to == trader.location) return "here";
  if (leg_between(trader, world, trader.location, to, Via::wan)) return "one WAN link";
  if (world.region) return counted(trader.ship.jumps_for(distance(trader.location, to)), "jump");
  const std::vector<Nearby> ports = ports_near(trader, world, trader.location, any_distance);
  const auto found = std::ranges::find(ports, to, &Nearby::hex);
  return found != ports.end() ? counted(found->jumps, "jump") : "out of reach";
}

Words goods_list(const Trader& trader, const Port& port) {
  Words names;
  for (const Cargo cargo : goods_at(trader, port).list()) {
    if (!is_banned_at(trader, cargo, port)) names.push_back(name_of(cargo));
  }
  return names;
}

CargoSet common_cargo() {
  CargoSet common;
  for (const Cargo cargo : every<Cargo>()) {
    if (cargo != Cargo::exotic && !constants_of(cargo).producer) common.add(cargo);
  }
  return common;
}

CargoSet cargo_at_hand(const Trader& trader, const World& world) {
  CargoSet at_hand = trader.visit ? goods_at(trader, port_here(trader, world)) : CargoSet{};
  for (const Lot& lot : trader.ship.hold) at_hand.add(lot.cargo);
  return at_hand.empty() ? common_cargo() : at_hand;
}

Words needs_list(const Trader& trader, const Port& port, CargoSet among) {
  Words names;
  for (const Cargo cargo : among.list()) {
    if (demand_for(trader, port, cargo) == Demand::needed && !is_banned_at(trader, cargo, port))
      names.push_back(name_of(cargo));
  }
  return names;
}

std::string prospects_at(const Trader& trader, const World& world, const Port& port) {
  Words parts{describe(port, trader.polities)};
  if (!may_dock(trader, port)) return parts.front() + ", closed to you";
  const auto leg = direct_leg(trader, world, {port.hex});
  const int encounters = leg ? encounters_on(trader, world, *leg) : port.encounters;
  if (encounters > 0) parts.push_back(counted(encounters, "encounter"));
  if (leg && is_raided(trader, *leg)) parts.emplace_back("pirates on the way");
  for (const Hex chokepoint : leg ? chokepoints_bypassed(trader, world, *leg) : std::vector<Hex>{})
    parts.push_back("bypasses the chokepoint at " + name_at(trader, world, chokepoint));
  for (const Cargo cargo : every<Cargo>()) {
    if (trader.ship.slots_of(cargo) == 0) continue;
    if (is_banned_at(trader, cargo, port)) {
      parts.push_back("bans " + name_of(cargo));
    } else if (const auto roll = remembered_roll(trader, port.hex, cargo)) {
      parts.push_back(formatted("{} was {}", name_of(cargo),
                                lower_case(world.tables.market.text(market_for(trader, world, port, cargo, *roll)))));
    }
  }
  if (const Words needs = needs_list(trader, port, cargo_at_hand(trader, world)); !needs.empty())
    parts.push_back("needs " + joined(needs, ", "));
  if (const Words goods = goods_list(trader, port); !goods.empty()) parts.push_back("sells " + joined(goods, ", "));
  return joined(parts, "; ");
}

std::string odds_of_success(const Mission& mission, const Ship& ship, const World& world) {
  auto odds = exact_odds([&](Referee& dice) { return roll_mission_outcome(mission, ship, world, dice); });
  return whole_percent(odds[Outcome::success]);
}

std::string whole_percent(double chance) { return formatted("{:.0f}%", 100 * chance); }

Words standing_lost_in(const MissionStakes& stakes, const Trader& trader) {
  Words losses;
  for (const Faction faction : every<Faction>()) {
    if (const int steps = stakes.standing_lost[faction]; steps > 0)
      losses.push_back(formatted("-{} {}", steps, name_of(faction, trader)));
  }
  return losses;
}

std::string describe_failure(const MissionStakes& stakes, const Trader& trader) {
  Words costs = standing_lost_in(stakes, trader);
  costs.insert(costs.begin(), "no pay");
  costs.emplace_back("a complication");
  return listed(costs);
}

std::string_view duties_of(Role role) {
  constexpr EnumMap<Role, std::string_view> work{{"oddspace rolls", "attacks and escorts", "market rolls",
                                                  "repairs between ports", "evasion, chases and some missions"}};
  return work[role];
}

}  // namespace starlane::star_trader
