#include "games/star_trader/missions/resolution.hpp"

#include <algorithm>

#include "core/referees.hpp"
#include "games/star_trader/advancement/amends.hpp"
#include "games/star_trader/book/rolling.hpp"
#include "games/star_trader/clock/conditions.hpp"
#include "games/star_trader/combat/combat.hpp"
#include "games/star_trader/missions/missions.hpp"
#include "games/star_trader/ship/modules.hpp"
#include "games/star_trader/standing/standing.hpp"
#include "games/star_trader/story/scenes.hpp"
#include "games/star_trader/transit/encounters.hpp"

namespace starlane::star_trader {
namespace {

Pool mission_pool(const Mission& mission, const Ship& ship, const World& world) {
  const auto role = world.tables.mission_constants[mission.kind].crew;
  const int scanner = mission.kind == MissionKind::survey && ship.has(Module::scanner_suite) ? 1 : 0;
  Pool pool{.dice = 1 + mission.preparations, .crew = role ? ship.crew_die(*role) : 0, .advantage = scanner};
  if (mission.die > 0) {
    pool.sides = mission.die;
  } else if (risk_of(mission, world) >= Risk::high) {
    --pool.advantage;
  }
  return pool;
}

Outcome at_risk(Risk risk, Outcome rolled) {
  return risk == Risk::extreme && rolled == Outcome::setback ? Outcome::disaster : rolled;
}

void settle_standing(const Mission& mission, Outcome outcome, Trader& trader, const World& world, Referee& referee) {
  if (!mission.issuer) return;
  const MissionConstants& listed = world.tables.mission_constants[mission.kind];
  if (mission.amends) {
    record_amends(trader, *mission.issuer, outcome != Outcome::disaster, referee);
  } else if (outcome == Outcome::success) {
    if (listed.loss > 0) referee.ruling("a mission's listed loss of standing replaces the Tension Map's loss");
    gain_standing(trader, *mission.issuer, listed.gain, "you did its job", referee, listed_loss_of(mission, world));
  } else {
    if (outcome == Outcome::disaster && mission.kind != MissionKind::faction_operation)
      lose_standing(trader, *mission.issuer, 1, "you failed it", referee);
    if (listed.caught > 0 && mission.target)
      lose_standing(trader, *mission.target, listed.caught, "it caught you in the act", referee);
  }
}

void suffer_complication(const Mission& mission, Outcome outcome, Trader& trader, const World& world,
                         Referee& referee) {
  const auto complication = world.tables.mission_complications.roll(outcome == Outcome::setback ? 1 : 0, referee);
  narrate(trader, referee, tell_job_aftermath, mission, complication);
  switch (complication) {
    case MissionComplication::exposed:
      referee.tell(Voice::bad, "exposed", "Word gets out{}.",
                   mission.issuer ? "" : ", but no polity cares about a local job");
      if (mission.target) lose_standing(trader, *mission.target, 1, "it learns of your part", referee);
      break;
    case MissionComplication::penalty: {
      const Credits damages = penalty_for(mission, outcome);
      if (damages == Credits{}) {
        referee.tell("penalty", "The client wants damages, but there is no pay to take them from.");
        break;
      }
      trader.earn(Income::missions, -damages, referee, "penalty", "The client keeps back {} as damages.", damages);
      break;
    }
    case MissionComplication::witnessed:
      impose(trader, world, {.effect = Effect::witnessed, .at = trader.location, .dormant = true}, referee);
      break;
    case MissionComplication::flagged:
      impose(trader, world, {.effect = Effect::flagged, .until = next_season(trader), .at = trader.location}, referee);
      break;
    case MissionComplication::delayed:
      referee.tell(Voice::bad, "delayed", "Sorting it out takes {} ticks.", constants().ticks.mission_delay);
      trader.do_next(Task::tick, constants().ticks.mission_delay);
      break;
    case MissionComplication::wear: damage_random_module(trader, referee); break;
  }
}

void tell_result(const Mission& mission, Outcome outcome, Trader& trader, const World& world, Referee& referee) {
  const Credits pay = pay_for(mission, outcome);
  const std::string title = referee.listening() ? title_of(mission, world) : "";
  if (outcome == Outcome::disaster) {
    referee.tell(Voice::bad, "mission_failed", "{}: the job fails, and pays nothing.", title);
  } else if (outcome == Outcome::setback) {
    trader.earn(Income::missions, pay, referee, "mission_setback", "{}: the job goes badly, and pays half: {}.", title,
                pay);
  } else {
    trader.earn(Income::missions, pay, referee, "mission_done", "{}: the job is done, and pays {}.", title, pay);
  }
}

}  // namespace

Outcome roll_mission_outcome(const Mission& mission, const Ship& ship, const World& world, Referee& referee) {
  const Risk risk = risk_of(mission, world);
  if (risk == Risk::low) return Outcome::success;
  const int roll = roll_pool(mission_pool(mission, ship, world), "the mission", referee);
  const Outcome outcome = world.tables.mission_result.look_up(roll, referee);
  if (at_risk(risk, outcome) != outcome) referee.explain("At extreme risk a setback is a failure");
  return at_risk(risk, outcome);
}

EnumMap<Outcome, double> odds_of_mission(const Mission& mission, const Ship& ship, const World& world) {
  EnumMap<Outcome, double> odds;
  const Risk risk = risk_of(mission, world);
  if (risk == Risk::low) {
    odds[Outcome::success] = 1;
    return odds;
  }
  for (const auto& [roll, chance] : odds_of_pool(mission_pool(mission, ship, world)))
    odds[at_risk(risk, world.tables.mission_result.at(roll))] += chance;
  return odds;
}

Credits pay_for(const Mission& mission, Outcome outcome) {
  if (outcome == Outcome::disaster) return Credits{};
  return outcome == Outcome::setback ? mission.pay.scaled(constants().percent.setback_pay) : mission.pay;
}

Credits penalty_for(const Mission& mission, Outcome outcome) {
  return std::min(mission.pay.scaled(constants().percent.penalty), pay_for(mission, outcome));
}

MissionStakes stakes_of(const Mission& mission, const Trader& trader, const World& world) {
  const auto odds = odds_of_mission(mission, trader.ship, world);
  MissionStakes stakes{.success = odds[Outcome::success], .failure = odds[Outcome::disaster]};
  if (stakes.failure == 0) return stakes;
  Trader after = trader;
  SeededReferee silent(Seed("stakes"));
  settle_standing(mission, Outcome::disaster, after, world, silent);
  for (const Faction faction : every<Faction>())
    stakes.standing_lost[faction] = trader.standing[faction] - after.standing[faction];
  return stakes;
}

bool resolve_a_mission(Trader& trader, const World& world, Referee& referee) {
  const auto due = std::ranges::find(trader.missions, std::optional(trader.location), &Mission::destination);
  if (due == trader.missions.end()) return false;
  const Mission mission = close_mission(static_cast<std::size_t>(due - trader.missions.begin()), trader, world);
  trader.do_next(Task::missions);
  if (mission.amends == AmendsTask::hunt) {
    narrate(trader, referee, tell_quarry_found, mission);
    referee.tell("quarry", "You run down the ship that wronged {}.", name_of(*mission.issuer, trader));
    const Vessel quarry = new_vessel(Contact::patrol, {}, world, referee);
    start_combat(trader, {.enemy = quarry, .amends_to = mission.issuer}, referee);
    return true;
  }
  const Outcome outcome = roll_mission_outcome(mission, trader.ship, world, referee);
  narrate(trader, referee, tell_job_outcome, mission, outcome);
  tell_result(mission, outcome, trader, world, referee);
  settle_standing(mission, outcome, trader, world, referee);
  if (outcome != Outcome::success) suffer_complication(mission, outcome, trader, world, referee);
  if (mission.kind == MissionKind::route_denial &&
      referee.roll(6, "the convoy's escort") <= constants().at_most.denial_fight) {
    referee.ruling("a route denial ends in a fight with a patrol on a d6 of 1-4");
    start_combat(trader, {new_vessel(Contact::patrol, mission.target, world, referee)}, referee);
  }
  return true;
}

}  // namespace starlane::star_trader
