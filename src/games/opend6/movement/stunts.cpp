#include "games/opend6/book/constants.hpp"
#include "games/opend6/chase/chase.hpp"
#include "games/opend6/movement/movement.hpp"
#include "games/opend6/sensors/sensors.hpp"

namespace starlane::opend6 {
namespace {

void add_speed_to_stunt(Task& task, SpeedRule rule, Speed speed) {
  const StuntConstants& constants = stunt_constants();
  if (rule == SpeedRule::docking && speed == Speed::cruising) {
    task.add(speed_name(speed), constants.docking_at_cruising);
  } else if (rule == SpeedRule::agile && speed == Speed::cautious) {
    task.add(speed_name(speed), constants.agile_at_cautious);
  } else if (rule != SpeedRule::ignored) {
    add_speed(task, speed);
  } else {
    // The ship must still be held at its speed, so no stunt is easier than flying straight.
    const int shortfall = movement_constants().speeds[speed].difficulty - task.difficulty();
    if (shortfall > 0) task.add("keeping control at " + speed_name(speed), shortfall);
  }
}

Task stunt_task(const RuleContext& context) {
  const StuntConstants& constants = stunt_constants();
  const Orders& orders = context.orders;
  Task task = manoeuvre_task(capitalised(id_as_words(orders.stunt)), context.ship);
  add_opponent(task, context);
  if (context.ship.control == Control::spinning) {
    task.at(constants.end_spin);
  } else {
    add_stunt(task, orders.stunt, context.ship.speed);
  }
  task.add(formatted("landing area ({})", id_as_words(orders.area)), constants.landing_areas[orders.area]);
  if (orders.rough) task.add("rough landing area", constants.rough);
  if (orders.steep) task.add("steep climb or dive", constants.steep);
  add_manoeuvre_modifiers(task, context);
  return task;
}

void dock(RuleContext& context) {
  Ship& ship = context.ship;
  ship.speed = Speed::full_stop;
  ship.formation.reset();
  if (ship.position != Position::surface) ship.position = Position::docked;
  leave_hiding(ship);
  leave_the_scene(context);
  meet_traffic_control(context);
}

void let_pursuer_pass(RuleContext& context) {
  if (context.orders.against.empty()) return;
  State& state = context.state;
  entry_named(state.chase->ships, ship_of_the_chase(state, context.orders.against).name)->bearing = Bearing::ahead;
}

void apply_stunt_success(RuleContext& context) {
  Ship& ship = context.ship;
  const Stunt stunt = context.orders.stunt;
  context.referee.tell(Voice::good, "stunt", "{}", stunt_constants().stunts[stunt].success);
  switch (stunt) {
    case Stunt::dock: dock(context); break;
    case Stunt::regain_control:
    case Stunt::pull_out: ship.control = Control::steady; break;
    case Stunt::retro_skid: ship.control = Control::skidding; break;
    case Stunt::sideswipe: collide(context, Angle::glancing); break;
    case Stunt::ram: collide(context, context.orders.angle); break;
    case Stunt::overshoot:
      ship.speed = slower(ship.speed, stunt_constants().overshoot_slows_by);
      tell_speed(context);
      let_pursuer_pass(context);
      break;
    default: break;
  }
}

void apply_stunt_failure(RuleContext& context, const Check& check) {
  switch (context.orders.stunt) {
    case Stunt::regain_control:
      context.referee.tell(Voice::bad, "still_out_of_control", "The ship tumbles on for another round.");
      if (context.orders.near_obstacle) collide(context, context.orders.angle);
      break;
    case Stunt::overshoot:
      lose_control(context, Control::spinning);
      if (check.critical && -check.result_points() > stunt_constants().overshoot_collides_past) {
        context.referee.tell(Voice::bad, "pursuer_collides", "The pursuer ploughs into the ship, and both are hit.");
        collide(context, Angle::rear_end);
      }
      break;
    default: lose_control(context);
  }
}

}  // namespace

void add_stunt(Task& task, Stunt stunt, Speed speed) {
  const StuntRow& row = stunt_constants().stunts[stunt];
  task.add(id_as_words(stunt), row.difficulty);
  add_speed_to_stunt(task, row.speed, speed);
}

Refusal forbids_stunt(const Plan& plan) {
  const Ship& ship = plan.state.ship;
  const Orders& orders = plan.orders;
  if (orders.stunt != Stunt::dock && (orders.rough || orders.area != LandingArea::ordinary)) {
    throw BadInput("a landing area counts only for 'dock'");
  }
  if (orders.stunt == Stunt::regain_control && !ship.uses(Countermeasure::silent)) {
    return ship.out_of_control() ? "" : "the ship is not out of control";
  }
  if (orders.stunt == Stunt::pull_out)
    return ship.control == Control::skidding ? "" : "the ship is not in a retro skid";
  if (Refusal refusal = forbids_flying_off(ship); !refusal.empty()) return refusal;
  if (orders.stunt == Stunt::dock) {
    if (plan.state.adrift()) return "there is nowhere to dock in deep space";
    if (ship.position == Position::docked) return "the ship is docked already";
    return ship.in_port() || ship.position == Position::orbit ? "" : "the port is in orbit; 'fly orbit' first";
  }
  if (ship.speed == Speed::full_stop) return "the ship is not moving";
  if (orders.stunt == Stunt::retro_skid && ship.position == Position::surface) {
    return "a retro skid cannot be flown in an atmosphere";
  }
  if (orders.stunt == Stunt::overshoot && ship.speed < Speed::cruising)
    return "the ship is too slow to shed two levels";
  return {};
}

void fly_stunt(RuleContext& context) {
  context.note("stunt", context.orders.stunt);
  fly_a_round(context);
  const Check check = attempt_piloting(context, stunt_task(context));
  if (check.succeeded()) {
    apply_stunt_success(context);
  } else {
    apply_stunt_failure(context, check);
  }
  context.note("control", context.ship.control);
}

}  // namespace starlane::opend6
