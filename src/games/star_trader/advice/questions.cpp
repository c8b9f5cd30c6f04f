#include <algorithm>

#include "games/star_trader/advice/decisions.hpp"
#include "games/star_trader/advice/fight_values.hpp"
#include "games/star_trader/book/choices.hpp"
#include "games/star_trader/clock/conditions.hpp"
#include "games/star_trader/combat/combat.hpp"
#include "games/star_trader/standing/contraband.hpp"

namespace starlane::star_trader::advice {
namespace {

Answer answer_with(const AdviceContext& context, std::string key, const auto& reason) {
  return {std::move(key), context.advice != nullptr ? text_of(reason) : ""};
}

bool offers(const Question& question, std::string_view key) {
  return std::ranges::find(question.options, key, &Option::key) != question.options.end();
}

Answer answer_demand(const AdviceContext& context, const Question& question) {
  const Ship& ship = context.trader.ship;
  std::string key = "refuse";
  const Valuation valuation = context.valuation();
  const Parley& parley = context.trader.parley;
  // By the book demands are small, so any ship can be taken for a pirate's. Larger ones deserve a closer look.
  const bool is_raised = context.trader.plays_with(HouseRule::rising_trouble);
  const Combat combat{parley.demander};
  FightValues fight{-valuation.fight};
  if (is_raised && intent_of(combat.enemy) == Intent::attack) fight = values_of_fight(context, combat);
  double cost = -(combat.enemy.faction ? fight.fleeing : fight.best()) / valuation.credit;
  const auto weigh = [&](std::string_view option, Credits price) {
    if (amount_of(price) >= cost) return;
    key = option;
    cost = amount_of(price);
  };
  if (offers(question, "pay")) weigh("pay", parley.demand);
  if (offers(question, "cargo")) weigh("cargo", parley.cargo_demanded);
  return answer_with(context, key, [&] {
    if (cost < 0) return formatted("You stand a good chance of the bounty of {}", combat.enemy.bounty);
    const EscapeOdds round = is_raised ? context.odds.escape(context.world, ship, combat)
                                       : context.odds.escape_from_pirates(context.world, ship);
    return formatted("{}: running from {} costs {:.1f} hits on average, and destroys yours {} of the time",
                     key == "refuse" ? "They ask too much" : "It is the cheapest way out",
                     is_raised ? "them" : "a ship like a pirate's", round.hit / round.escape,
                     percent(chance_of_wreck(round, hits_to_destroy(ship, {}))));
  });
}

/// What the port ahead would pay on average, or the base price if there is none.
double worth_ahead(const AdviceContext& context, Cargo cargo, Credits base) {
  const Trader& trader = context.trader;
  const auto port = port_at(trader, context.known_world, trader.location);
  if (!port) return amount_of(base);
  if (is_banned_at(trader, cargo, *port)) return 0;
  const bool in_season = trader.tick + std::ranges::count(trader.agenda, Task::tick) < next_season(trader);
  return context.odds.expected_sale(trader, context.known_world, *port, cargo, base, in_season ? 1 : 0);
}

Answer answer_offer(const AdviceContext& context, const Question& question) {
  const Ship& ship = context.trader.ship;
  const Option* best = nullptr;
  double best_gain = 0;
  double best_ahead = 0;
  for (const Option& option : question.options) {
    const auto cargo = find_enum<Cargo>(option.key);
    if (!cargo) continue;
    const Credits base = peek_cargo(ship, *cargo, ship.slots_of(*cargo), {}).base;
    const double ahead = worth_ahead(context, *cargo, base);
    const double gain = amount_of(base.scaled(context.trader.parley.offer_percent)) - ahead;
    if (best != nullptr && gain <= best_gain) continue;
    best = &option;
    best_gain = gain;
    best_ahead = ahead;
  }
  return answer_with(context, best != nullptr && best_gain > 0 ? best->key : question.options.front().key, [&] {
    return formatted("They offer {}, against {} on average if you wait for the port",
                     to_credits(best_ahead + best_gain), to_credits(best_ahead));
  });
}

Answer answer_signal(const AdviceContext& context) {
  const Trader& trader = context.trader;
  if (trader.ship.fuel > 2 && (trader.leads == 0 || trader.ship.has(Module::salvage_rig)))
    return answer_with(context, "yes", "You can spare the fuel, and a derelict may be of use");
  return answer_with(context, "no", "The fuel is worth more than what you might find");
}

}  // namespace

Answer choose_answer(const AdviceContext& context, const Question& question) {
  const auto cautiously = [&](std::string_view reason) {
    return answer_with(context, question.options.front().key, reason);
  };
  switch (parse_enum<Choice>(question.key, "question")) {
    case Choice::demand: return answer_demand(context, question);
    case Choice::offer: return answer_offer(context, question);
    case Choice::signal: return answer_signal(context);
    case Choice::advantage: return cautiously("It is the milder of the two");
    case Choice::damage: return cautiously("A module that takes the hit spares the hull");
    case Choice::rescue: return cautiously("Pirates hit back, and the standing is not worth the ship");
    case Choice::scanner: return cautiously("A new roll could leave you lost");
    case Choice::seizure: return cautiously("Giving up the ship would leave you with the whole debt");
    case Choice::standing_order:
      return cautiously("Declining costs standing for certain, and the contract has no deadline");
    case Choice::toll: return cautiously("Being sent back would waste the tick");
    case Choice::repair: break;
  }
  if (!offers(question, "drive")) return cautiously("Any module that is online can take a hit for the hull");
  return answer_with(context, "drive", "A strained drive hinders every jump");
}

}  // namespace starlane::star_trader::advice
