
#include "core/referees.hpp"
#include "games/star_trader/advice/decisions.hpp"
#include "games/star_trader/advice/fight_values.hpp"
#include "games/star_trader/combat/combat.hpp"
#include "games/star_trader/combat/damage.hpp"

namespace starlane::star_trader::advice {
namespace {

double chance_of_beating_them(const Ship& ship, const Combat& combat, const World& world) {
  const auto shots = odds_of_shot(world, firepower_of(ship, combat));
  SeededReferee silent{Seed("")};
  double chance = 0;
  for (const Outcome shot : every<Outcome>()) {
    Combat after = combat;
    apply_shot_to_enemy(after, shot, silent);
    if (intent_of(after.enemy) == Intent::flee) chance += shots[shot];
  }
  return chance;
}

bool firing_offends(const Combat& combat) { return combat.enemy.faction && !combat.fired; }

Action intent_against_fleeing_enemy(const AdviceContext& context) {
  if (context.allows(Fight{Intent::attack}) && !firing_offends(*context.trader.combat))
    return context.choose(Fight{Intent::attack}, "They are running and will not fire back, and a wreck yields credits");
  return context.choose(Fight{Intent::flee}, "They are running; let them go");
}

std::string reason_for_fleeing(const AdviceContext& context, const IntentOdds& fleeing) {
  const int hits = hits_to_destroy(context.trader.ship, *context.trader.combat);
  return formatted(
      "The chance of escape is {} each round; if you keep fleeing, the chance of taking the {} that would destroy you "
      "is {}",
      percent(fleeing.over), counted(hits, "hit"), percent(chance_of_wreck({fleeing.over, fleeing.hit}, hits)));
}

}  // namespace

std::vector<IntentOdds> odds_of_intents(const Trader& trader, const World& world, Odds& odds) {
  const Ship& ship = trader.ship;
  const Combat& combat = *trader.combat;
  const double hit = chance_of_being_hit(world, ship, combat);
  const double dodged = exact_odds([&](Referee& dice) { return roll_evasion(ship, world, dice); })[Outcome::success];
  const EscapeOdds fleeing = odds.escape(world, ship, combat);
  std::vector<IntentOdds> intents;
  if (ship.has(Module::weapons_array))
    intents.push_back({Intent::attack, hit, chance_of_beating_them(ship, combat, world)});
  intents.push_back({Intent::evade, hit * (1 - dodged), 0});
  intents.push_back({Intent::flee, fleeing.hit, fleeing.escape});
  return intents;
}

Action choose_intent(const AdviceContext& context) {
  const Combat& combat = *context.trader.combat;
  if (intent_of(combat.enemy) == Intent::flee) return intent_against_fleeing_enemy(context);
  const std::vector<IntentOdds> intents = odds_of_intents(context.trader, context.world, context.odds);
  if (context.advice != nullptr) context.advice->intents = intents;
  const IntentOdds& attack = intents.front();
  const IntentOdds& fleeing = intents.back();
  if (combat.enemy.bounty > Credits{}) {
    const FightValues values = values_of_fight(context, combat);
    if (values.attacking <= values.fleeing)
      return context.choose(Fight{Intent::flee}, [&] { return reason_for_fleeing(context, fleeing); });
    return context.choose(Fight{Intent::attack}, [&] {
      return formatted("The bounty of {} is worth the risk, and the chance that this shot wins it is {}",
                       combat.enemy.bounty, percent(attack.over));
    });
  }
  const bool may_attack = attack.intent == Intent::attack && attack.over > 0 && !firing_offends(combat);
  const bool must_win = combat.amends_to && hits_to_destroy(context.trader.ship, combat) > 2;
  if (may_attack && (must_win || attack.hit * fleeing.over < fleeing.hit * attack.over)) {
    return context.choose(Fight{Intent::attack}, [&] {
      return formatted("The chance that this shot makes them flee is {}", percent(attack.over));
    });
  }
  return context.choose(Fight{Intent::flee}, [&] { return reason_for_fleeing(context, fleeing); });
}

}  // namespace starlane::star_trader::advice
