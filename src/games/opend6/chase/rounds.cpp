#include <algorithm>

#include "games/opend6/book/constants.hpp"
#include "games/opend6/chase/chase.hpp"
#include "games/opend6/movement/movement.hpp"

namespace starlane::opend6 {
namespace {

/// The share of its speed's distance that a ship covers, which is the least that the book allows when out of control.
double share_of_distance(bool out_of_control) { return out_of_control ? 0.5 : 1; }

void fly_other_ship(RuleContext& context, OtherShip& other) {
  Task task{.title = other.name, .npc_dice = other.out_of_control ? other.manoeuvre_dice() : other.piloting()};
  if (other.out_of_control) {
    add_stunt(task, Stunt::regain_control, other.speed);
  } else if (other.speed == Speed::full_stop) {
    return;
  } else {
    add_speed(task, other.speed);
  }
  add_conditions(task, context);
  if (task.difficulty() <= 0) return;
  const bool was_out_of_control = other.out_of_control;
  other.out_of_control = !attempt(context, task).succeeded();
  if (other.out_of_control) {
    context.referee.tell(Voice::good, "other_ship_control", "{} is out of control.", other.name);
  } else if (was_out_of_control) {
    context.referee.tell("other_ship_control", "{} is under control again.", other.name);
  }
}

void change_range(RuleContext& context, OtherShip& other, double crews_distance) {
  const double distance = other.move * movement_constants().speeds[other.speed].move_percent / 100.0 *
                          share_of_distance(other.out_of_control);
  const double opened = other.bearing == Bearing::behind ? crews_distance - distance : distance - crews_distance;
  other.range = std::clamp(other.range + opened, 0.0, double{largest_value});
  context.referee.tell("range", "{} covers {} to the crew's {}, and is {}.", other.name, rounded(distance),
                       rounded(crews_distance), range_of(other));
}

}  // namespace

Refusal forbids_ending_the_round(const Plan& plan) {
  if (!plan.state.chase) return forbids_unless_chasing(plan);
  const Ship& ship = plan.state.ship;
  const bool has_a_try_left =
      ship.out_of_control() && !plan.state.chase->has_flown && !ship.uses(Countermeasure::silent);
  return has_a_try_left ? forbids_flying(ship) : "";
}

void end_round(RuleContext& context) {
  Ship& ship = context.ship;
  Chase& chase = *context.state.chase;
  if (!chase.has_flown && forbids_flying_off(ship).empty() && !hold_speed(context)) lose_control(context);
  const auto flies_free = [&](const OtherShip& other) { return ship.link == Link::none || other.range > 0; };
  for (OtherShip& other : chase.ships) {
    if (flies_free(other)) fly_other_ship(context, other);
  }

  context.referee.ruling("ships fly along one line, and one that is out of control covers half its distance");
  const double distance = ship.move * moves_in_a_round(ship) * share_of_distance(ship.out_of_control());
  for (OtherShip& other : chase.ships) {
    if (flies_free(other)) change_range(context, other, distance);
  }

  context.pass(movement_constants().round.fixed());
  chase.round = std::min(chase.round + 1, largest_value);
  chase.has_flown = false;
  context.referee.tell("round", "Round {} begins.", chase.round);
}

Refusal forbids_evading(const Plan& plan) {
  if (!plan.state.chase) return forbids_unless_chasing(plan);
  const OtherShip& other = ship_of_the_chase(plan.state, plan.orders.name);
  if (!other.dice.contains("gunnery"))
    return formatted("{} has no gunnery; give it some, as in 'chase {} gunnery=4D'", other.name, slug(other.name));
  return forbids_flying_off(plan.state.ship);
}

void evade(RuleContext& context) {
  const OtherShip& other = ship_of_the_chase(context.state, context.orders.name);
  Task task = manoeuvre_task("Evading fire", context.ship);
  task.opponent = other.dice.at("gunnery");
  task.opponent_name = other.name;
  if (attempt_piloting(context, task).succeeded()) {
    context.referee.tell(Voice::good, "evaded", "{} misses.", other.name);
  } else if (other.dice.contains("damage")) {
    context.referee.tell(Voice::bad, "hit", "{} hits.", other.name);
    suffer_damage(context, attempt(context, {.title = "Damage", .npc_dice = other.dice.at("damage")}).total);
  } else {
    context.referee.tell(Voice::bad, "hit", "{} hits. Give the damage with 'hit'.", other.name);
  }
}

}  // namespace starlane::opend6
