#include "games/opend6/book/constants.hpp"
#include "games/opend6/movement/movement.hpp"
#include "games/opend6/sensors/sensors.hpp"

namespace starlane::opend6 {
namespace {

void tell_reading(RuleContext& context, const Check& check) {
  const std::set<Signature>& target = context.orders.target;
  const bool jammed = target.contains(Signature::jamming);
  const Degree degree = jammed ? Degree::minimal : degree_of(check.result_points());
  context.referee.tell(Voice::good, "reading", "{} scan shows {}.", jammed ? "Through the jamming, the" : "The",
                       sensor_constants().details[degree]);
  context.note("detail", degree);
  const bool identified = !jammed && !target.contains(Signature::identifier_off) && !target.contains(Signature::silent);
  context.note("identified", identified);
  if (identified)
    context.referee.tell("identified", "If it is a ship, its transponder gives its name, registry and class.");
}

}  // namespace

Task scan_task(Scan scan, const Target& target) {
  const SensorConstants& constants = sensor_constants();
  Task task{formatted("{} scan", capitalised(id_of(scan))), Skill::sensors};
  task.at(constants.scans[scan]);
  for (const Signature sign : target.signature) task.add("target: " + id_as_words(sign), constants.target[sign]);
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

void scan(RuleContext& context) {
  const Orders& orders = context.orders;
  Task task = scan_task(orders.scan, {orders.target, orders.interference.value_or(0), orders.scale_difference});
  if (!context.ship.damaged(Part::sensors)) task.ship_dice = context.ship.sensors;
  task.bonuses = formation_bonuses(context, Skill::sensors);
  if (orders.target.contains(Signature::decoys)) context.referee.ruling("decoys or dumped cargo add 5 to scans");
  spend_a_round(context);
  const Check check = attempt(context, task);
  if (check.succeeded()) {
    tell_reading(context, check);
  } else {
    context.referee.tell(Voice::bad, "no_reading", "The scan shows nothing of use.");
  }
  context.note("alerts_others", orders.scan != Scan::basic);
  if (orders.scan != Scan::basic)
    context.referee.tell("scan_noticed", "Anyone listening now knows that the ship is here.");
  if (orders.scan == Scan::dedicated) context.referee.tell("scan_blinds", "Meanwhile the basic scan sees nothing.");
}

}  // namespace starlane::opend6
