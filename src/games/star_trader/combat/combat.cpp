#include "games/star_trader/combat/combat.hpp"

#include "games/star_trader/advancement/amends.hpp"
#include "games/star_trader/combat/damage.hpp"
#include "games/star_trader/losing/stripped.hpp"
#include "games/star_trader/standing/standing.hpp"
#include "games/star_trader/story/scenes.hpp"

namespace starlane::star_trader {
namespace {

Pool piloting_pool(const Ship& ship) { return {.sides = ship.drive_die(), .crew = ship.crew_die(Role::pilot)}; }

void end_combat(Trader& trader, bool won, Referee& referee) {
  const Combat combat = *std::exchange(trader.combat, std::nullopt);
  if (const Credits bounty = combat.enemy.bounty; won && bounty > Credits{})
    trader.earn(Income::other, bounty, referee, "bounty", "Beating the {} earns you a bounty of {}.", combat.enemy.name,
                bounty);
  if (won && combat.defending) gain_standing(trader, *combat.defending, 1, "you defended its ship", referee);
  if (combat.amends_to) record_amends(trader, *combat.amends_to, won, referee);
}

Outcome open_fire(Trader& trader, const World& world, Referee& referee) {
  Combat& combat = *trader.combat;
  if (!std::exchange(combat.fired, true) && combat.enemy.faction)
    lose_standing(trader, *combat.enemy.faction, 1, "you fired on its ship", referee);
  const int roll = roll_pool(firepower_of(trader.ship, combat), "your attack", referee);
  combat.enemy_exposed = false;
  return world.tables.attack.look_up(roll, referee);
}

Outcome come_under_fire(Trader& trader, const World& world, Referee& referee) {
  const int roll = roll_pool(enemy_firepower(trader.ship, *trader.combat), "their attack", referee);
  trader.combat->exposed = false;
  return world.tables.attack.look_up(roll, referee);
}

/// Both sides roll before either is hurt.
void trade_fire(Trader& trader, const World& world, Referee& referee) {
  const Outcome yours = open_fire(trader, world, referee);
  const Outcome theirs = come_under_fire(trader, world, referee);
  apply_shot_to_enemy(*trader.combat, yours, referee);
  apply_shot_to_ship(trader, theirs, referee);
}

void dodge(Trader& trader, const World& world, Referee& referee) {
  const Outcome shot = come_under_fire(trader, world, referee);
  if (shot == Outcome::disaster) {
    apply_shot_to_ship(trader, shot, referee);
    return;
  }
  referee.ruling("evading matters only against a hit");
  const Outcome evasion = roll_evasion(trader.ship, world, referee);
  if (evasion == Outcome::success) {
    referee.tell(Voice::good, "evaded", "You roll clear of their shot.");
  } else {
    take_hit(trader, evasion == Outcome::setback, referee);
  }
}

void attempt_escape(Trader& trader, const World& world, Referee& referee) {
  referee.ruling("a ship that flees takes no fire unless it fails, and ties go to the runner");
  if (escapes(trader.ship, trader.combat->enemy, referee)) {
    referee.tell(Voice::good, "fled", "You outrun the {}.", trader.combat->enemy.name);
    narrate(trader, referee, tell_parting, trader.combat->enemy, Parting::outrun);
    end_combat(trader, false, referee);
    return;
  }
  referee.tell(Voice::bad, "flight_failed", "You cannot shake them, and they get a free shot.");
  apply_shot_to_ship(trader, come_under_fire(trader, world, referee), referee);
}

void chase_fleeing_enemy(Trader& trader, const World& world, Intent intent, Referee& referee) {
  Combat& combat = *trader.combat;
  if (intent != Intent::attack || roll_chase(trader.ship, combat.enemy, referee) <= 0) {
    referee.tell(Voice::good, "enemy_fled", "The {} breaks away, beaten.", combat.enemy.name);
    narrate(trader, referee, tell_parting, combat.enemy, Parting::beaten);
    end_combat(trader, true, referee);
    return;
  }
  referee.tell("pursued", "The {} tries to run, but you stay on its tail.", combat.enemy.name);
  apply_shot_to_enemy(combat, open_fire(trader, world, referee), referee);
}

void end_round(Trader& trader, const World& world, Referee& referee) {
  if (trader.ship.hull_left() <= 0) {
    narrate(trader, referee, tell_parting, trader.combat->enemy, Parting::won);
    end_combat(trader, false, referee);
    lose_ship(trader, world, LossCause::destroyed, referee);
  } else if (trader.combat->enemy.hull <= 0) {
    referee.ruling("a win yields 10 times d6 credits");
    const Credits spoils = constants().fees.spoils * referee.roll(6, "the spoils");
    trader.earn(Income::other, spoils, referee, "victory", "The {} breaks up. You take {} from the wreck.",
                trader.combat->enemy.name, spoils);
    narrate(trader, referee, tell_parting, trader.combat->enemy, Parting::destroyed);
    end_combat(trader, true, referee);
  } else {
    ++trader.combat->round;
  }
}

}  // namespace

std::string strength_of(const Vessel& vessel) {
  return formatted("Hull {}, Drive d{}, {}{}", vessel.hull, vessel.drive_die, counted(vessel.guns, "gun"),
                   vessel.bounty > Credits{} ? formatted(", with a bounty of {}", vessel.bounty) : "");
}

void start_combat(Trader& trader, const Combat& combat, Referee& referee) {
  trader.combat = combat;
  if (trader.course) trader.course->under_way = false;
  const Vessel& enemy = combat.enemy;
  if (referee.listening())
    referee.tell(Voice::bad, "combat", "Combat with the {}: {}.", enemy.name, strength_of(enemy));
}

Intent intent_of(const Vessel& enemy) { return enemy.hull <= 1 || enemy.guns == 0 ? Intent::flee : Intent::attack; }

Pool firepower_of(const Ship& ship, const Combat& combat) {
  return {.dice = ship.online(Module::weapons_array),
          .crew = ship.crew_die(Role::gunner),
          .advantage = combat.enemy_exposed ? 1 : 0};
}

Pool enemy_firepower(const Ship& ship, const Combat& combat) {
  return {.dice = combat.enemy.guns, .advantage = (combat.exposed ? 1 : 0) - (ship.has(Module::ecm_suite) ? 1 : 0)};
}

Outcome roll_evasion(const Ship& ship, const World& world, Referee& referee) {
  const int roll = roll_pool(piloting_pool(ship), "your evasion", referee);
  return world.tables.evade.look_up(roll, referee);
}

int roll_chase(const Ship& ship, const Vessel& enemy, Referee& referee) {
  const int yours = roll_pool(piloting_pool(ship), "your drive", referee);
  return yours - referee.roll(enemy.drive_die, "their drive");
}

Verdict check(const Trader& trader, const World& /*world*/, const Fight& fight) {
  if (fight.intent != Intent::attack) return {};
  if (!trader.ship.has(Module::weapons_array)) return forbidden("Combat", "you have no working Weapons Array");
  const Combat& combat = *trader.combat;
  if (combat.fired || !combat.enemy.faction) return {};
  return Verdict::risky(formatted("firing on it costs 1 standing with {}", name_of(*combat.enemy.faction, trader)));
}

void carry_out(Trader& trader, const World& world, const Fight& fight, Referee& referee) {
  if (intent_of(trader.combat->enemy) == Intent::flee) {
    chase_fleeing_enemy(trader, world, fight.intent, referee);
  } else if (fight.intent == Intent::attack) {
    trade_fire(trader, world, referee);
  } else if (fight.intent == Intent::evade) {
    dodge(trader, world, referee);
  } else {
    attempt_escape(trader, world, referee);
  }
  if (trader.combat) end_round(trader, world, referee);
}

}  // namespace starlane::star_trader
