#include "games/star_trader/house_rules/fair_missions.hpp"

#include "games/star_trader/debt/loan.hpp"
#include "games/star_trader/house_rules/constants.hpp"
#include "games/star_trader/house_rules/trouble.hpp"
#include "games/star_trader/missions/missions.hpp"
#include "games/star_trader/missions/resolution.hpp"
#include "games/star_trader/views/phrases.hpp"

namespace starlane::star_trader {

void make_fair(Mission& mission, const Trader& trader, const World& world) {
  if (!trader.plays_with(HouseRule::fair_missions)) return;
  const MissionRules& rules = house_constants().missions;
  mission.die = rules.dice[risk_of(mission, world)];
  // An exclusive contract already pays several times as much as any other.
  if (is_exclusive(mission.kind)) return;
  const int further_jumps = std::clamp(mission.jumps, 1, constants().counts.nearby_jumps) - 1;
  const std::int64_t percent = rules.ship_pay[trader.ship.type] + (notoriety_of(trader) * rules.pay_for_each_notoriety);
  mission.pay = mission.pay.scaled(percent * (100 + (further_jumps * rules.pay_for_each_further_jump)), 10'000);
}

Credits preparation_cost(const Mission& mission) { return mission.pay.scaled(house_constants().missions.preparation); }

bool is_open_to_preparation(const Mission& mission) {
  return mission.die > 0 && !mission.amends && mission.preparations < house_constants().missions.most_preparations;
}

Mission prepared_once_more(Mission mission) {
  ++mission.preparations;
  return mission;
}

Verdict check(const Trader& trader, const World& /*world*/, const Prepare& prepare) {
  constexpr std::string_view rule = "house rule fair-missions";
  if (!trader.plays_with(HouseRule::fair_missions)) return forbidden(rule, "by the book, missions cannot be prepared");
  if (prepare.mission >= trader.missions.size())
    return forbidden(rule, "you have no such mission; 'board' lists yours");
  const Mission& mission = trader.missions[prepare.mission];
  if (mission.amends) return forbidden(rule, "amends must be made without help");
  if (mission.die == 0) return forbidden(rule, "that mission cannot fail");
  if (!is_open_to_preparation(mission)) return forbidden(rule, "that mission is as well prepared as it can be");
  if (mission.prepared_at == trader.location)
    return forbidden(rule, "you have learned all that this port knows about that mission; try the next one");
  return check_spending(trader, preparation_cost(mission));
}

void carry_out(Trader& trader, const World& world, const Prepare& prepare, Referee& referee) {
  Mission& mission = trader.missions[prepare.mission];
  mission = prepared_once_more(mission);
  mission.prepared_at = trader.location;
  const Credits cost = preparation_cost(mission);
  trader.earn(Income::missions, -cost, referee, "prepared", "{}: you spend {} on {}. The chance of success is now {}.",
              title_of(mission, world), cost,
              mission.preparations == 1 ? "charts and gossip" : "gear and an inside contact",
              whole_percent(odds_of_mission(mission, trader.ship, world)[Outcome::success]));
}

}  // namespace starlane::star_trader
