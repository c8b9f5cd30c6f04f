#include "games/opend6/sensors/countermeasures.hpp"

#include "games/opend6/book/figures.hpp"
#include "games/opend6/movement/speeds.hpp"

namespace starlane::opend6 {
namespace {

/// How deep in interference a ship hides when the orders do not say.
constexpr int usual_interference = 5;

bool rig_jamming(Bridge& bridge) {
  Task task{"Rigging the jammer", bridge.orders.hardwired ? Skill::repair : Skill::sensors};
  if (!attempt(bridge, task.at(sensor_figures().jamming)).succeeded()) {
    bridge.referee.tell(Voice::bad, "jamming_failed", "The arrays will not take the rig.");
    return false;
  }
  bridge.referee.tell(Voice::good, "jamming", "Scans can now find the ship, but learn nothing else about it.");
  return true;
}

bool hide_in_interference(Bridge& bridge) {
  const int depth = bridge.orders.interference.value_or(usual_interference);
  bridge.referee.ruling("closing on interference is an easy piloting roll, plus what it will add to scans");
  Task task{"Close approach", Skill::piloting, manoeuvring_dice(bridge.ship)};
  task.at(sensor_figures().close_approach).add("interference", depth);
  add_manoeuvre_modifiers(task, bridge);
  fly_a_round(bridge);
  if (!attempt_piloting(bridge, task).succeeded()) {
    lose_control(bridge);
    return false;
  }
  bridge.ship.interference = depth;
  bridge.referee.tell(Voice::good, "interference", "The static masks the ship: scans for it are at +{}.", depth);
  return true;
}

/// Powering down takes as long as powering up.
void switch_power(Bridge& bridge, std::string_view direction) {
  bridge.referee.ruling("powering down or up takes 1D minutes");
  const Duration time =
      sensor_figures().power_down.roll(bridge.referee, formatted("the minutes to power {}", direction));
  bridge.pass(time);
  bridge.note("minutes", decimal_node(time.in(TimeUnit::minutes)));
  bridge.referee.tell("power_switched", "Powering {} takes {}.", direction, to_string(time));
}

void run_silent(Bridge& bridge) {
  const SensorFigures& figures = sensor_figures();
  switch_power(bridge, "down");
  bridge.ship.speed = Speed::full_stop;
  bridge.ship.formation.reset();
  bridge.ship.countermeasures.erase(Countermeasure::jamming);
  bridge.referee.tell("silent", "Scans for the ship are at +{}. After {} the crew is on emergency air.",
                      figures.target[Signature::silent], to_string(figures.silent_air.fixed()));
}

void end_countermeasures(Bridge& bridge) {
  if (bridge.ship.uses(Countermeasure::silent)) switch_power(bridge, "up");
  bridge.ship.countermeasures.clear();
  bridge.ship.interference = 0;
  bridge.referee.tell("in_the_open", "The ship is in plain view again.");
}

/// Whether the countermeasure is now at work.
bool start_countermeasure(Bridge& bridge) {
  const auto& target = sensor_figures().target;
  switch (bridge.orders.countermeasure) {
    case Countermeasure::jamming: return rig_jamming(bridge);
    case Countermeasure::interference: return hide_in_interference(bridge);
    case Countermeasure::silent: run_silent(bridge); return true;
    case Countermeasure::identifier_off:
      bridge.referee.tell("identifier_off", "Scans for the ship are at +{}, and most ports count it a crime.",
                          target[Signature::identifier_off]);
      return true;
    case Countermeasure::decoys:
      bridge.referee.ruling("decoys or dumped cargo add 5 to scans");
      bridge.referee.tell("decoys", "False echoes scatter: scans for the ship are at +{}.", target[Signature::decoys]);
      return true;
    case Countermeasure::none: end_countermeasures(bridge); break;
  }
  return false;
}

}  // namespace

Refusal forbids_countermeasure(const Plan& plan) {
  const Ship& ship = plan.state.ship;
  const Countermeasure measure = plan.orders.countermeasure;
  if (measure == Countermeasure::none) return ship.countermeasures.empty() ? "no countermeasure is in use" : "";
  if (ship.uses(measure)) return "that is in use already";
  if (measure == Countermeasure::identifier_off) return {};
  if (ship.in_port()) return "there is no hiding in port";
  return forbids_flying(ship);
}

void use_countermeasure(Bridge& bridge) {
  const bool works = start_countermeasure(bridge);
  if (works) bridge.ship.countermeasures.insert(bridge.orders.countermeasure);
  bridge.note("countermeasure", bridge.orders.countermeasure);
  bridge.answer("result", works ? "on" : "off");
}

void leave_hiding(Ship& ship) {
  ship.countermeasures.erase(Countermeasure::interference);
  ship.countermeasures.erase(Countermeasure::decoys);
  ship.interference = 0;
}

void meet_traffic_control(Bridge& bridge) {
  const Ship& ship = bridge.ship;
  if (!ship.uses(Countermeasure::identifier_off) || ship.damaged(Part::transponder) || bridge.state.notorious) return;
  bridge.state.notorious = true;
  bridge.referee.tell(Voice::bad, "notorious",
                      "Traffic control notes the silent transponder. The ship has a bad name now.");
}

}  // namespace starlane::opend6
