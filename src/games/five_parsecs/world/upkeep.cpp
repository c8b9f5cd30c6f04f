#include "games/five_parsecs/world/upkeep.hpp"

#include <algorithm>

#include "games/five_parsecs/book/figures.hpp"

namespace starlane::five_parsecs {

Credits upkeep_for(int crew_size) {
  const auto& upkeep = figures().upkeep;
  if (crew_size < upkeep.from_crew) return {};
  return upkeep.credits + upkeep.each_extra * std::max(0, crew_size - upkeep.covers_crew);
}

Credits interest_on(Credits debt) {
  if (debt == Credits{}) return {};
  return debt >= figures().debt.heavy_from ? figures().debt.heavy_interest : figures().debt.interest;
}

void pay_upkeep(Desk& desk) {
  State& state = desk.state;
  const Credits upkeep = upkeep_for(state.crew_size());
  transact(desk, -upkeep, "upkeep",
           formatted("{} for a crew of {}", upkeep > Credits{} ? "Upkeep" : "No upkeep", state.crew_size()));
  if (state.ship && state.ship->damage > 0) {
    adjust(state.ship->damage, -figures().hull.free_points);
    desk.referee.tell("free_repair", "The crew patches the hull; damage is down to {}.", state.ship->damage);
  }
}

bool has_bills(const State& state) {
  const bool ship_needs_money = state.ship && (state.ship->debt > Credits{} || state.ship->damage > 0);
  const bool someone_is_sick =
      std::any_of(state.crew.begin(), state.crew.end(), [](const Member& member) { return !member.is_fit(); });
  return (ship_needs_money && state.credits > Credits{}) ||
         (someone_is_sick && state.credits >= figures().medical_care);
}

void pay_debt(Desk& desk, int credits) {
  Ship& ship = *desk.state.ship;
  ship.debt -= Credits{credits};
  transact(desk, -Credits{credits}, "debt_paid", formatted("A payment on the ship, leaving {} to pay", ship.debt));
}

void repair_hull(Desk& desk, int points) {
  Ship& ship = *desk.state.ship;
  ship.damage -= points;
  transact(desk, -figures().hull.credits_a_point * points, "repaired",
           formatted("Hull repairs, leaving {} of damage", counted(ship.damage, "point")));
}

void buy_medical_care(Desk& desk, Member& patient) {
  --patient.sick_bay;
  transact(desk, -figures().medical_care, "medical_care",
           formatted("Care for {}, who has {} left in Sick Bay", patient.name, counted(patient.sick_bay, "turn")));
}

void charge_interest(Desk& desk) {
  if (!desk.state.ship || desk.state.ship->debt == Credits{}) return;
  Credits& debt = desk.state.ship->debt;
  const Credits interest = interest_on(debt);
  adjust(debt, interest);
  desk.referee.tell("interest", "The ship's debt grows by {}, to {}.", interest, debt);
}

}  // namespace starlane::five_parsecs
