#include "games/opend6/movement/collisions.hpp"

#include "games/opend6/book/figures.hpp"
#include "games/opend6/damage/repairs.hpp"
#include "games/opend6/movement/speeds.hpp"

namespace starlane::opend6 {
namespace {

void strain_tether(Bridge& bridge) {
  const BoardingFigures& figures = boarding_figures();
  bridge.referee.ruling("a strained tether is as likely to go slack as to break");
  if (bridge.referee.roll(6, "the tether") <= figures.tether_slackens_to) {
    bridge.ship.link = Link::slack_tether;
    bridge.referee.tell(Voice::bad, "tether_slack", "The tether goes slack: crossing is at +{}.", figures.slack_tether);
  } else {
    bridge.ship.link = Link::none;
    bridge.referee.tell(Voice::bad, "tether_broken", "The tether snaps, and anyone on it is adrift.");
  }
}

void keep_link(Bridge& bridge, int damage) {
  Ship& ship = bridge.ship;
  Task task{"Holding the link", Skill::piloting, manoeuvring_dice(ship)};
  if (attempt_piloting(bridge, task.add("damage", damage)).succeeded()) {
    bridge.referee.tell(Voice::good, "link_held", "The two ships stay joined.");
  } else if (ship.link == Link::airlock) {
    ship.link = Link::none;
    ship.damage[Part::airlock] = engineering_figures().most_steps;
    bridge.referee.tell(Voice::bad, "airlock_torn",
                        "The airlocks rip apart. The inner doors hold; the outer are scrap.");
  } else {
    strain_tether(bridge);
  }
  bridge.note("link", ship.link);
}

void resist_damage(Bridge& bridge, int damage) {
  bridge.referee.ruling("damage that beats a roll of the hull's dice costs one system a step");
  Task task{.title = "Hull", .outsider = bridge.ship.hull};
  if (attempt(bridge, task.add("damage", damage)).succeeded()) {
    bridge.referee.tell(Voice::good, "hull_holds", "The hull takes it.");
  } else {
    damage_some_part(bridge);
  }
}

void suffer_damage(Bridge& bridge, int damage) {
  Ship& ship = bridge.ship;
  bridge.note("damage", damage);
  if (ship.link != Link::none) keep_link(bridge, damage);
  if (ship.control == Control::skidding) lose_control(bridge, Control::spinning);
  if (ship.hull.dice > 0) resist_damage(bridge, damage);
}

}  // namespace

int collide(Bridge& bridge, Angle angle) {
  const MovementFigures& figures = movement_figures();
  const int for_speed = figures.speeds[bridge.ship.speed].collision_dice;
  const int for_angle = figures.collision_angles[angle];
  const int dice = std::max(for_speed + for_angle - bridge.orders.yielding, 0);
  Words terms{formatted("{}D for {}", for_speed, speed_name(bridge.ship.speed))};
  if (for_angle != 0) terms.push_back(formatted("{:+}D {}", for_angle, id_of(angle)));
  if (bridge.orders.yielding > 0) terms.push_back(formatted("-{}D yielding", bridge.orders.yielding));
  bridge.referee.tell(Voice::bad, "collision", "Collision: {}.", joined(terms, ", "));
  bridge.note("damage_dice", formatted("{}D", dice));
  if (dice == 0) {
    bridge.referee.tell("no_damage", "That leaves no dice, and does no damage.");
    bridge.note("damage", 0);
    return 0;
  }
  const Check damage = attempt(bridge, {.title = "Damage", .outsider = DieCode{dice, 0}});
  suffer_damage(bridge, damage.total);
  return damage.total;
}

void collision(Bridge& bridge) { bridge.answer("damage", collide(bridge, bridge.orders.angle)); }

void take_hit(Bridge& bridge) {
  bridge.referee.tell("hit", "The ship is hit for {} damage.", bridge.orders.damage);
  suffer_damage(bridge, bridge.orders.damage);
}

}  // namespace starlane::opend6
