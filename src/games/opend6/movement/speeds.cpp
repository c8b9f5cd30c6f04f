#include <algorithm>
#include <cstdlib>

#include "games/opend6/book/constants.hpp"
#include "games/opend6/drive_systems/drive_systems.hpp"
#include "games/opend6/movement/movement.hpp"

namespace starlane::opend6 {
namespace {

/// Returns how many of the wanted levels the speed changes by: one, plus one for each multiple of the scale rolled.
int levels_changed(RuleContext& context, int wanted) {
  const int scale = context.ship.scale;
  context.referee.ruling(
      "the roll against the ship's scale cannot lose control, but the speed reached must then be held");
  Task task{formatted("Changing speed by {} levels", wanted)};
  task.add(wanted == 2 ? "scale" : formatted("{} × scale {}", wanted - 1, scale), (wanted - 1) * scale);
  task.lesser_failure = (wanted - 2) * scale;
  const Check check = attempt_piloting(context, task);
  if (check.succeeded()) return wanted;
  const int margin = check.total - context.orders.modifier;
  if (scale > 0 && margin >= scale) return 1 + (margin / scale);
  return check.critical ? 0 : 1;
}

void change_several_levels(RuleContext& context, int wanted) {
  Ship& ship = context.ship;
  const int levels = levels_changed(context, std::abs(wanted));
  if (levels == 0) {
    context.referee.tell(Voice::bad, "speed_unchanged", "Something jams, and the speed does not change at all.");
  } else if (levels < std::abs(wanted)) {
    context.referee.tell(Voice::bad, "speed_short", "The speed changes by only {}.", counted(levels, "level"));
  }
  ship.speed = slower(ship.speed, wanted > 0 ? -levels : levels);
  context.note("levels_changed", levels);
}

}  // namespace

Speed slower(Speed speed, int levels) { return static_cast<Speed>(std::max(static_cast<int>(speed) - levels, 0)); }

std::string speed_name(Speed speed) {
  return speed == Speed::full_stop ? "a full stop" : formatted("{} speed", id_of(speed));
}

Refusal forbids_flying(const Ship& ship) {
  if (ship.uses(Countermeasure::silent)) return "the ship is running silent; power up with 'countermeasure none'";
  if (ship.out_of_control()) return "the ship is out of control; try 'stunt regain-control'";
  if (ship.control == Control::skidding) return "the ship is flying backwards; try 'stunt pull-out'";
  return {};
}

Refusal forbids_flying_off(const Ship& ship) {
  if (ship.link != Link::none) return "the ship is joined to another; release the link first";
  return forbids_flying(ship);
}

void add_speed(Task& task, Speed speed) { task.add(speed_name(speed), movement_constants().speeds[speed].difficulty); }

std::string conditions_name(Conditions conditions) {
  return id_as_words(conditions) + (conditions == Conditions::combat_zone ? "" : " space");
}

void add_conditions(Task& task, const RuleContext& context) {
  task.add(conditions_name(context.state.conditions), movement_constants().conditions[context.state.conditions]);
}

void tell_conditions(RuleContext& context) {
  const Conditions conditions = context.state.conditions;
  context.referee.tell("conditions", "{}: piloting is at +{} from now on.", capitalised(conditions_name(conditions)),
                       movement_constants().conditions[conditions]);
}

void add_manoeuvre_modifiers(Task& task, const RuleContext& context) {
  add_conditions(task, context);
  if (context.ship.formation) task.add("in formation", stunt_constants().in_formation);
  if (context.ship.is_towing()) task.add("towing", movement_constants().towing.manoeuvres);
}

double moves_in_a_round(const Ship& ship) {
  const MovementConstants& constants = movement_constants();
  return constants.speeds[ship.speed].move_percent * (ship.is_towing() ? constants.towing.move_percent : 100) /
         10'000.0;
}

bool hold_speed(RuleContext& context) {
  if (context.ship.speed == Speed::full_stop) return true;
  Task task{"Piloting"};
  add_speed(task, context.ship.speed);
  add_conditions(task, context);
  if (task.difficulty() + context.orders.modifier > 0) return attempt_piloting(context, task).succeeded();
  context.referee.tell("no_roll", "The difficulty is 0, so no roll is needed.");
  return true;
}

void tell_speed(RuleContext& context) {
  const Ship& ship = context.ship;
  const double moves = moves_in_a_round(ship);
  const int energy_percent = drive_energy_percent(ship, ship.speed);
  const double units = ship.energy.drive * energy_percent / 100.0;
  context.note("speed", ship.speed);
  context.note("move_percent", decimal_node(moves * 100));
  if (ship.move > 0) context.note("space_units", decimal_node(moves * ship.move));
  context.note("energy_percent", energy_percent);
  if (ship.energy.drive > 0) context.note("energy", decimal_node(units));

  if (ship.speed == Speed::full_stop) {
    context.referee.tell("speed", "The ship is at a full stop, and its drive draws nothing.");
    return;
  }
  const std::string distance =
      ship.move > 0 ? formatted("{} space units", rounded(moves * ship.move)) : formatted("{} × Move", rounded(moves));
  const std::string draw = ship.energy.drive > 0 ? formatted("{} energy units ({}%)", rounded(units), energy_percent)
                                                 : formatted("{}% of the drive's energy", energy_percent);
  context.referee.tell("speed", "At {} the ship covers up to {} a round, on {}.", speed_name(ship.speed), distance,
                       draw);
}

void lose_control(RuleContext& context, Control how) {
  context.ship.control = how;
  context.note("control", how);
  context.referee.tell(Voice::bad, "control_lost", "The ship {}. From next round the pilot may try to regain control.",
                       how == Control::spinning ? "goes into a spin" : "is out of control");
  if (context.ship.formation)
    context.referee.tell(Voice::bad, "formation_broken", "The formation breaks up, and its bonus is gone.");
  context.ship.formation.reset();
  if (context.orders.near_obstacle) collide(context, context.orders.angle);
}

bool fly_manoeuvre(RuleContext& context, Task task) {
  add_manoeuvre_modifiers(task, context);
  if (attempt_piloting(context, task).succeeded()) return true;
  lose_control(context);
  return false;
}

void spend_a_round(RuleContext& context) {
  if (!context.state.chase) context.pass(movement_constants().round.fixed());
}

void fly_a_round(RuleContext& context) {
  spend_a_round(context);
  if (context.state.chase) context.state.chase->has_flown = true;
  if (context.ship.position == Position::docked) context.ship.position = Position::orbit;
}

Refusal forbids_speed(const Plan& plan) {
  const Ship& ship = plan.state.ship;
  const Speed wanted = plan.orders.new_speed.value_or(ship.speed);
  if (wanted > top_speed(ship)) return formatted("the drive can manage no more than {}", speed_name(top_speed(ship)));
  return forbids_flying_off(ship);
}

void change_speed(RuleContext& context) {
  Ship& ship = context.ship;
  const Speed wanted = context.orders.new_speed.value_or(ship.speed);
  const int levels = static_cast<int>(wanted) - static_cast<int>(ship.speed);
  if (wanted != Speed::full_stop) fly_a_round(context);
  if (std::abs(levels) > 1) {
    change_several_levels(context, levels);
  } else {
    ship.speed = wanted;
  }
  const bool in_control = hold_speed(context);
  context.answer("speed", ship.speed);
  tell_speed(context);
  if (ship.position == Position::surface && ship.speed <= Speed::cautious) {
    context.referee.tell("no_lift", "In an atmosphere, a ship this slow cannot hold its height.");
  }
  if (!in_control) lose_control(context);
}

}  // namespace starlane::opend6
