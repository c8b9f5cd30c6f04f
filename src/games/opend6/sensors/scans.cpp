#include "games/opend6/sensors/scans.hpp"

#include "games/opend6/book/figures.hpp"
#include "games/opend6/movement/speeds.hpp"

namespace starlane::opend6 {
namespace {

/// How deep in interference a ship hides when the orders do not say.
constexpr int usual_interference = 5;

void tell_reading(Bridge& bridge, const Check& check) {
  const std::set<Signature>& target = bridge.orders.target;
  const bool jammed = target.contains(Signature::jamming);
  const Degree degree = jammed ? Degree::minimal : degree_of(check.result_points());
  bridge.referee.tell(Voice::good, "reading", "{} scan shows {}.", jammed ? "Through the jamming, the" : "The",
                      sensor_figures().details[degree]);
  bridge.note("detail", degree);
  const bool identified = !jammed && !target.contains(Signature::identifier_off) && !target.contains(Signature::silent);
  bridge.note("identified", identified);
  if (identified)
    bridge.referee.tell("identified", "If it is a ship, its transponder gives its name, registry and class.");
}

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

Task scan_task(Scan scan, const Target& target) {
  const SensorFigures& figures = sensor_figures();
  Task task{formatted("{} scan", capitalised(id_of(scan))), Skill::sensors};
  task.at(figures.scans[scan]);
  for (const Signature sign : target.signature) task.add("target: " + spoken(sign), figures.target[sign]);
  if (target.scale_difference) task.add("difference in scale", -*target.scale_difference);
  task.add("interference", target.interference);
  return task;
}

Target target_of(const Ship& ship) {
  Target target{{}, ship.interference};
  if (ship.speed != Speed::full_stop) target.signature.insert(Signature::moving);
  if (ship.uses(Countermeasure::identifier_off) || ship.uses(Countermeasure::silent) ||
      ship.damaged(Part::transponder)) {
    target.signature.insert(Signature::identifier_off);
  }
  if (ship.uses(Countermeasure::silent)) target.signature.insert(Signature::silent);
  if (ship.uses(Countermeasure::decoys)) target.signature.insert(Signature::decoys);
  return target;
}

Refusal forbids_scan(const Plan& plan) {
  const std::set<Signature>& target = plan.orders.target;
  const int sizes = int{target.contains(Signature::larger)} + int{target.contains(Signature::smaller)} +
                    int{plan.orders.scale_difference.has_value()};
  if (sizes > 1) throw BadInput("give just one of larger, smaller and scale-difference");
  if (target.contains(Signature::silent) &&
      (target.contains(Signature::active) || target.contains(Signature::jamming))) {
    throw BadInput("a target that runs silent can be neither active nor jamming");
  }
  return plan.state.ship.uses(Countermeasure::silent) ? "the sensors have no power while the ship runs silent" : "";
}

void scan(Bridge& bridge) {
  const Orders& orders = bridge.orders;
  Task task = scan_task(orders.scan, {orders.target, orders.interference.value_or(0), orders.scale_difference});
  if (!bridge.ship.damaged(Part::sensors)) task.ship_dice = bridge.ship.sensors;
  task.bonuses = formation_bonuses(bridge, Skill::sensors);
  if (orders.target.contains(Signature::decoys)) bridge.referee.ruling("decoys or dumped cargo add 5 to scans");
  bridge.pass(movement_figures().round.fixed());
  const Check check = attempt(bridge, task);
  if (check.succeeded()) {
    tell_reading(bridge, check);
  } else {
    bridge.referee.tell(Voice::bad, "no_reading", "The scan shows nothing of use.");
  }
  bridge.note("alerts_others", orders.scan != Scan::basic);
  if (orders.scan != Scan::basic)
    bridge.referee.tell("scan_noticed", "Anyone listening now knows that the ship is here.");
  if (orders.scan == Scan::dedicated) bridge.referee.tell("scan_blinds", "Meanwhile the basic scan sees nothing.");
}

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
