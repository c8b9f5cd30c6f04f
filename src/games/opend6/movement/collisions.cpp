#include "games/opend6/book/constants.hpp"
#include "games/opend6/damage/repairs.hpp"
#include "games/opend6/movement/movement.hpp"

namespace starlane::opend6 {
namespace {

void strain_tether(RuleContext& context) {
  const BoardingConstants& constants = boarding_constants();
  context.referee.ruling("a strained tether is as likely to go slack as to break");
  if (context.referee.roll(6, "the tether") <= constants.tether_slackens_to) {
    context.ship.link = Link::slack_tether;
    context.referee.tell(Voice::bad, "tether_slack", "The tether goes slack: crossing is at +{}.",
                         constants.slack_tether);
  } else {
    context.ship.link = Link::none;
    context.referee.tell(Voice::bad, "tether_broken", "The tether snaps, and anyone on it is adrift.");
  }
}

void keep_link(RuleContext& context, int damage) {
  Ship& ship = context.ship;
  Task task = manoeuvre_task("Holding the link", ship);
  if (attempt_piloting(context, task.add("damage", damage)).succeeded()) {
    context.referee.tell(Voice::good, "link_held", "The two ships stay joined.");
  } else if (ship.link == Link::airlock) {
    ship.link = Link::none;
    ship.damage[Part::airlock] = engineering_constants().most_steps;
    context.referee.tell(Voice::bad, "airlock_torn",
                         "The airlocks rip apart. The inner doors hold; the outer are scrap.");
  } else {
    strain_tether(context);
  }
  context.note("link", ship.link);
}

void resist_damage(RuleContext& context, int damage) {
  context.referee.ruling("damage that beats a roll of the hull's dice costs one system a step");
  Task task{.title = "Hull", .npc_dice = context.ship.hull, .takes_total = true};
  if (attempt(context, task.add("damage", damage)).succeeded()) {
    context.referee.tell(Voice::good, "hull_holds", "The hull takes it.");
  } else {
    damage_some_part(context);
  }
}

}  // namespace

void suffer_damage(RuleContext& context, int damage) {
  Ship& ship = context.ship;
  context.note("damage", damage);
  if (ship.link != Link::none) keep_link(context, damage);
  if (ship.control == Control::skidding) lose_control(context, Control::spinning);
  if (ship.hull.dice > 0) resist_damage(context, damage);
}

int collide(RuleContext& context, Angle angle) {
  const MovementConstants& constants = movement_constants();
  const int for_speed = constants.speeds[context.ship.speed].collision_dice;
  const int for_angle = constants.collision_angles[angle];
  const int dice = std::max(for_speed + for_angle - context.orders.yielding, 0);
  Words terms{formatted("{}D for {}", for_speed, speed_name(context.ship.speed))};
  if (for_angle != 0) terms.push_back(formatted("{:+}D {}", for_angle, id_of(angle)));
  if (context.orders.yielding > 0) terms.push_back(formatted("-{}D yielding", context.orders.yielding));
  context.referee.tell(Voice::bad, "collision", "Collision: {}.", joined(terms, ", "));
  context.note("damage_dice", formatted("{}D", dice));
  if (dice == 0) {
    context.referee.tell("no_damage", "That leaves no dice, and does no damage.");
    context.note("damage", 0);
    return 0;
  }
  const Check damage = attempt(context, {.title = "Damage", .npc_dice = DieCode{dice, 0}, .takes_total = true});
  suffer_damage(context, damage.total);
  return damage.total;
}

void collision(RuleContext& context) { context.answer("damage", collide(context, context.orders.angle)); }

void take_hit(RuleContext& context) {
  context.referee.tell("hit", "The ship is hit for {} damage.", context.orders.damage);
  suffer_damage(context, context.orders.damage);
}

}  // namespace starlane::opend6
