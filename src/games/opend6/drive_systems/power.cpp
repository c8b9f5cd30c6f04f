#include "games/opend6/drive_systems/power.hpp"

#include <algorithm>

#include "games/opend6/book/figures.hpp"
#include "games/opend6/movement/speeds.hpp"

namespace starlane::opend6 {
namespace {

/// What is left for a drive once the other systems are fed.
std::optional<int> spare_energy(const Ship& ship) {
  const std::optional<int> output = plant_output(ship);
  return output ? std::optional(std::max(*output - ship.energy.systems, 0)) : std::nullopt;
}

int size_of_tow(const Orders& orders) { return orders.size.value_or(movement_figures().towing.largest_percent); }

void tell_field_tow(Bridge& bridge) {
  const int harder = bridge.ship.tow_size / navigation_figures().tow_percent_per_point;
  const int energy = movement_figures().towing.energy_percent;
  bridge.referee.ruling("a towed ship adds 1 to navigation for each 5% of the size of the ship that tows it");
  bridge.referee.tell("towing",
                      "Between stars the doubled field draws {}% of the usual energy, and navigation is at +{}.",
                      energy, harder);
  bridge.note("navigation_modifier", harder);
}

}  // namespace

std::optional<int> plant_output(const Ship& ship) {
  if (!ship.energy.output) return std::nullopt;
  const int lost = ship.damage[Part::power_plant] * engineering_figures().output_lost_per_step_percent;
  return *ship.energy.output * (100 - lost) / 100;
}

int drive_energy_percent(const Ship& ship, Speed speed) {
  const MovementFigures& figures = movement_figures();
  return figures.speeds[speed].energy_percent * (ship.hauls() ? figures.towing.energy_percent : 100) / 100;
}

double jump_energy_share(const Ship& ship, double rating) {
  const double field = ship.tow == Tow::interstellar ? movement_figures().towing.energy_percent / 100.0 : 1;
  return field * rating / ship.rating;
}

Speed top_speed(const Ship& ship) {
  const std::optional<int> spare = spare_energy(ship);
  Speed speed = slower(Speed::all_out, ship.damage[Part::in_system_drive]);
  while (spare && ship.energy.drive * drive_energy_percent(ship, speed) > *spare * 100) speed = slower(speed, 1);
  return speed;
}

double best_rating(const Ship& ship) {
  const std::optional<int> spare = spare_energy(ship);
  const double needed = ship.energy.jump * jump_energy_share(ship, ship.rating);
  return spare && needed > *spare ? ship.rating * *spare / needed : ship.rating;
}

void slow_to_top_speed(Bridge& bridge) {
  const Speed top = top_speed(bridge.ship);
  if (bridge.ship.speed <= top) return;
  bridge.ship.speed = top;
  bridge.referee.tell(Voice::bad, "slowed", "The drive cannot keep up, and the ship drops to {}.", speed_name(top));
}

void power(Bridge& bridge) {
  const Ship& ship = bridge.ship;
  Referee& referee = bridge.referee;
  const int output = plant_output(ship).value_or(0);
  const int spare = spare_energy(ship).value_or(0);
  if (ship.damaged(Part::power_plant)) referee.ruling("each step of damage costs the plant a quarter of its output");
  referee.tell("output", "The plant gives {} of its {} energy units, which leaves {} for a drive.", output,
               ship.energy.output.value_or(0), spare);
  bridge.answer("output", output);
  bridge.note("spare", spare);
  if (ship.energy.drive > 0) {
    referee.tell("top_speed", "In a system the ship can reach {}.", speed_name(top_speed(ship)));
    bridge.note("top_speed", top_speed(ship));
  }
  if (ship.energy.jump > 0) {
    referee.tell("best_rating", "Between stars it can fly at rating {} of {}.", rounded(best_rating(ship)),
                 rounded(ship.rating));
    bridge.note("best_rating", decimal_node(best_rating(ship)));
  }
}

Refusal forbids_tow_size(Tow tow, int size) {
  const int largest = movement_figures().towing.largest_percent;
  if ((tow != Tow::interstellar && tow != Tow::bay) || size <= largest) return {};
  return formatted("a {} takes a ship of at most {}% of this one's size", tow == Tow::bay ? "bay" : "doubled field",
                   largest);
}

Refusal forbids_tow(const Plan& plan) {
  if (plan.state.ship.tow != Tow::none) return "there is a ship in tow already";
  if (Refusal refusal = forbids_flying(plan.state.ship); !refusal.empty()) return refusal;
  return forbids_tow_size(plan.orders.tow, size_of_tow(plan.orders));
}

void tow(Bridge& bridge) {
  Ship& ship = bridge.ship;
  const TowingFigures& towing = movement_figures().towing;
  ship.tow = bridge.orders.tow;
  ship.tow_size = size_of_tow(bridge.orders);
  bridge.answer("tow", ship.tow);
  bridge.note("size_percent", ship.tow_size);
  if (ship.tow == Tow::bay) {
    bridge.referee.tell("towing", "The other ship rides in the bay, and costs neither speed nor energy.");
    return;
  }
  bridge.referee.tell("towing", "Under tow, Move is {}%, the drive draws {}%, and every manoeuvre is at +{}.",
                      towing.move_percent, towing.energy_percent, towing.manoeuvres);
  bridge.note("manoeuvre_modifier", towing.manoeuvres);
  if (ship.tow == Tow::interstellar) tell_field_tow(bridge);
  slow_to_top_speed(bridge);
  tell_speed(bridge);
}

}  // namespace starlane::opend6
