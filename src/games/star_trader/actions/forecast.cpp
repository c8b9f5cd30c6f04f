#include <algorithm>
#include <cmath>

#include "games/star_trader/actions/play.hpp"
#include "games/star_trader/actions/verbs.hpp"
#include "games/star_trader/advice/odds.hpp"
#include "games/star_trader/combat/combat.hpp"
#include "games/star_trader/house_rules/fair_missions.hpp"
#include "games/star_trader/missions/resolution.hpp"
#include "games/star_trader/port/docking.hpp"
#include "games/star_trader/routing/risk.hpp"
#include "games/star_trader/transit/travel.hpp"

namespace starlane::star_trader {
namespace {

/// The cost is that of a journey on which nothing goes wrong, and `clean` is the chance of such a journey.
Forecast forecast_journey(const Travel& travel, const Trader& trader, const World& world) {
  const Plan plan = way_to(trader, world, travel).value();
  Forecast forecast{.odds = {{"clean", 1}}};
  forecast.spend("ticks", plan.ticks());
  forecast.spend("fuel", plan.fuel());
  for (const PlannedLeg& each : plan.legs) {
    const LegOdds odds = odds_of_leg(trader, world, each.leg);
    forecast.odds["clean"] *= std::pow(odds.clean, each.leg.jumps);
    if (plan.ticks() == 1)
      forecast.odds.insert({{"inspection", odds.inspection}, {"encounter", odds.encounter}, {"lost", odds.lost}});
  }
  return forecast;
}

std::optional<Outcome> roll_for_fight(Intent intent, const Trader& trader, const World& world, Referee& dice) {
  const Combat& combat = *trader.combat;
  if (intent == Intent::attack || intent_of(combat.enemy) == Intent::flee) return std::nullopt;
  if (intent == Intent::evade) return roll_evasion(trader.ship, world, dice);
  return escapes(trader.ship, combat.enemy, dice) ? Outcome::success : Outcome::disaster;
}

/// The mission that an action takes or prepares, as it then stands.
std::optional<Mission> mission_decided_by(const Action& action, const Trader& trader) {
  if (const auto* accept = std::get_if<Accept>(&action)) return trader.visit->board[accept->posting];
  if (const auto* prepare = std::get_if<Prepare>(&action)) return prepared_once_more(trader.missions[prepare->mission]);
  return std::nullopt;
}

/// Makes the roll that decides an action, if it has one.
std::optional<Outcome> roll_for_action(const Action& action, const Trader& trader, const World& world, Referee& dice) {
  if (const auto* fight = std::get_if<Fight>(&action)) return roll_for_fight(fight->intent, trader, world, dice);
  if (is_one_of<ClaimDerelict>(action)) return world.tables.derelict.roll(dice);
  if (is_one_of<LastPlay>(action)) return world.tables.last_play.roll(dice);
  if (is_one_of<Dock>(action) && welcome_at(trader, port_here(trader, world)).entry != Entry::free)
    return roll_entry(trader.ship, world, dice);
  return std::nullopt;
}

}  // namespace

Forecast forecast_of(const Action& action, const Trader& trader, const World& world) {
  if (const auto* travel = std::get_if<Travel>(&action)) return forecast_journey(*travel, trader, world);
  // Waiting may bring the month's bills, but those are due whatever the player does, so they are not its cost.
  if (is_one_of<Wait>(action)) return {.cost = {{"ticks", 1}}};
  Forecast forecast;
  Trader after = trader;
  run_until_uncertain([&](Referee& referee) { perform(after, world, action, referee); });
  forecast.spend("credits", (trader.credits - after.credits).amount());
  forecast.spend("ticks", std::ranges::count(after.agenda, Task::tick) - std::ranges::count(trader.agenda, Task::tick));
  auto odds = exact_odds([&](Referee& dice) { return roll_for_action(action, trader, world, dice); });
  if (const auto* fight = std::get_if<Fight>(&action);
      fight != nullptr && fight->intent == Intent::attack && intent_of(trader.combat->enemy) != Intent::flee) {
    // A well-armed ship rolls too many dice to try every face.
    const auto shots = advice::odds_of_shot(world, firepower_of(trader.ship, *trader.combat));
    for (const Outcome outcome : every<Outcome>()) odds[outcome] = shots[outcome];
  } else if (const auto mission = mission_decided_by(action, trader)) {
    const auto chances = odds_of_mission(*mission, trader.ship, world);
    for (const Outcome outcome : every<Outcome>()) odds[outcome] = chances[outcome];
  } else if (odds.contains(std::nullopt)) {
    return forecast;
  }
  for (const Outcome outcome : every<Outcome>()) forecast.odds.emplace(id_of(outcome), odds[outcome]);
  return forecast;
}

}  // namespace starlane::star_trader
