#include "games/opend6/movement/formations.hpp"

#include "games/opend6/book/figures.hpp"
#include "games/opend6/movement/speeds.hpp"

namespace starlane::opend6 {
namespace {

int ships_in(const Orders& orders) {
  return orders.ships.value_or(formation_figures().formations[orders.formation].ships);
}

/// The piloting roll that each ship of a formation makes. Ship 1 is the crew's.
Task station_task(const Bridge& bridge, int ship) {
  Task task{formatted("Ship {}, helm", ship), Skill::piloting, manoeuvring_dice(bridge.ship)};
  add_speed(task, bridge.ship.speed);
  add_conditions(task, bridge);
  task.add("in formation", stunt_figures().in_formation);
  if (ship == 1 && bridge.ship.hauls()) task.add("towing", movement_figures().towing.manoeuvres);
  return task;
}

bool captain_is_obeyed(Bridge& bridge, int ship) {
  if (!bridge.orders.captain) return true;
  Task task{.title = formatted("Ship {}, captain", ship), .outsider = bridge.orders.captain};
  return attempt(bridge, task.at(formation_figures().captain)).succeeded();
}

bool keeps_station(Bridge& bridge, int ship) {
  if (!captain_is_obeyed(bridge, ship)) return false;
  Task task = station_task(bridge, ship);
  // In a fleet the crew's own roll was the commander's.
  if (ship > 1 || is_fleet(bridge.orders.formation)) {
    task.outsider = bridge.orders.helm.value_or(bridge.state.crew.skills[Skill::piloting]);
    return attempt(bridge, task).succeeded();
  }
  return attempt_piloting(bridge, task).succeeded();
}

void tell_advantage(Bridge& bridge) {
  const FormationRow& row = formation_figures().formations[bridge.orders.formation];
  if (row.bonus == 0) {
    bridge.referee.tell(Voice::good, "formation_bonus", "{}.", row.use);
    return;
  }
  bridge.referee.tell(Voice::good, "formation_bonus", "The ships behind the lead add {} to {} {}.", row.bonus,
                      id_of(row.skill), row.use);
  bridge.note("bonus", row.bonus);
  bridge.note("bonus_skill", row.skill);
}

void settle_formation(Bridge& bridge, const std::vector<int>& strays) {
  const Formation formation = bridge.orders.formation;
  Words numbers;
  for (const int ship : strays) numbers.push_back(std::to_string(ship));
  if (!strays.empty()) {
    bridge.referee.tell(Voice::bad, "out_of_formation", "{} {} out of formation.",
                        strays.size() == 1 ? "Ship" : "Ships",
                        listed(numbers) + (strays.size() == 1 ? " falls" : " fall"));
  }
  // One failure ends a flight of fighters; a fleet loses only the ships that failed.
  const int left = ships_in(bridge.orders) - static_cast<int>(strays.size());
  const bool holds = strays.empty() || (is_fleet(formation) && left >= 2);
  const bool crew_strayed = !strays.empty() && strays.front() == 1;
  bridge.ship.formation = holds && !crew_strayed ? std::optional(formation) : std::nullopt;
  bridge.note("ships_out", Node::list({strays.begin(), strays.end()}));
  bridge.answer("result", holds ? "formed" : "broken");
  if (!holds) {
    bridge.referee.tell(Voice::bad, "formation_broken", "The formation breaks up, and gives no bonus.");
    return;
  }
  bridge.referee.tell(Voice::good, "formed", "The {} holds, with {} ships.", spoken(formation), left);
  tell_advantage(bridge);
}

}  // namespace

Refusal forbids_formation(const Plan& plan) {
  const Formation formation = plan.orders.formation;
  const int usual = formation_figures().formations[formation].ships;
  if ((formation == Formation::vee || formation == Formation::box) && ships_in(plan.orders) != usual) {
    return formatted("a {} takes {} ships", id_of(formation), usual);
  }
  if (plan.state.ship.speed == Speed::full_stop) return "the ship is not moving";
  return forbids_flying_off(plan.state.ship);
}

void fly_formation(Bridge& bridge) {
  const Formation formation = bridge.orders.formation;
  bridge.note("formation", formation);
  fly_a_round(bridge);
  if (is_fleet(formation)) {
    Task order{"Fleet command", Skill::command};
    if (!attempt(bridge, order.at(formation_figures().commander)).succeeded()) {
      bridge.ship.formation.reset();
      bridge.referee.tell(Voice::bad, "orders_garbled", "The orders go astray, and the fleet does not form up.");
      bridge.answer("result", "broken");
      return;
    }
  }
  std::vector<int> strays;
  for (int ship = 1; ship <= ships_in(bridge.orders); ++ship) {
    if (!keeps_station(bridge, ship)) strays.push_back(ship);
  }
  settle_formation(bridge, strays);
}

void roll_initiative(Bridge& bridge) {
  const Check check =
      attempt(bridge, {.title = "Initiative", .skill = Skill::command, .opponent = bridge.orders.enemy});
  bridge.answer("initiative", check.total);
  if (!bridge.orders.enemy) {
    bridge.referee.tell("initiative", "The whole fleet acts on {}.", check.total);
  } else if (check.succeeded()) {
    bridge.referee.tell(Voice::good, "initiative", "The whole fleet acts before the enemy.");
  } else {
    bridge.referee.tell(Voice::bad, "initiative", "The enemy acts before any ship of the fleet.");
  }
}

}  // namespace starlane::opend6
