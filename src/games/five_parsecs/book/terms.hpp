#pragma once

#include "core/enums.hpp"

namespace starlane::five_parsecs {

/// The steps of a campaign turn, in order. `muster` comes once, before the first.
enum class Step {
  muster,
  flee_invasion,
  travel,
  travel_event,
  arrival,
  upkeep,
  tasks,
  job_offers,
  equipment,
  rumors,
  rivals,
  choose_battle,
  deployment,
  objective,
  enemy,
  battlefield,
  initiative,
  reactions,
  actions,
  snap_fire,
  end_phase,
  battle_end,
  rival_status,
  patron_status,
  quest_progress,
  pay,
  finds,
  invasion_check,
  loot,
  injuries,
  experience,
  training,
  purchases,
  campaign_event,
  character_event,
  galactic_war
};
constexpr auto enum_ids(Step /*tag*/) {
  return ids("muster", "flee-invasion", "travel", "travel-event", "arrival", "upkeep", "tasks", "job-offers",
             "equipment", "rumors", "rivals", "choose-battle", "deployment", "objective", "enemy", "battlefield",
             "initiative", "reactions", "actions", "snap-fire", "end-phase", "battle-end", "rival-status",
             "patron-status", "quest-progress", "pay", "finds", "invasion-check", "loot", "injuries", "experience",
             "training", "purchases", "campaign-event", "character-event", "galactic-war");
}

constexpr bool is_battle_round(Step step) { return step >= Step::reactions && step <= Step::end_phase; }

/// At the quick pace, steps with nothing to decide pass by themselves, and rows that are looked up can be kept.
/// The stepwise pace never changes its stops or its questions, because scripts rely on their order.
enum class Pace { stepwise, quick };
constexpr auto enum_ids(Pace /*tag*/) { return ids("stepwise", "quick"); }

enum class Ability { reactions, speed, combat, toughness, savvy, luck };
constexpr auto enum_ids(Ability /*tag*/) { return ids("reactions", "speed", "combat", "toughness", "savvy", "luck"); }

/// The kinds of character that have special rules in the campaign turn.
enum class Origin { other, engineer, bot, soulless };
constexpr auto enum_ids(Origin /*tag*/) { return ids("other", "engineer", "bot", "soulless"); }

enum class Task { patron, train, trade, recruit, explore, track, repair, decoy };
constexpr auto enum_ids(Task /*tag*/) {
  return ids("patron", "train", "trade", "recruit", "explore", "track", "repair", "decoy");
}

enum class Mission { opportunity, job, quest, rival, invasion };
constexpr auto enum_ids(Mission /*tag*/) { return ids("opportunity", "job", "quest", "rival", "invasion"); }

/// What has become of a character in the battle.
enum class Fate { standing, fell, knocked_out, fled, benched };
constexpr auto enum_ids(Fate /*tag*/) { return ids("standing", "fell", "knocked-out", "fled", "benched"); }

/// How a battle can end: whether it was won, and whether the field was held.
enum class Ending { won, won_left, held, lost };
constexpr auto enum_ids(Ending /*tag*/) { return ids("won", "won-left", "held", "lost"); }

/// The cases that earn different amounts of XP.
enum class Award { casualty, survived, won };
constexpr auto enum_ids(Award /*tag*/) { return ids("casualty", "survived", "won"); }

enum class War { peace, invaded, conquered };
constexpr auto enum_ids(War /*tag*/) { return ids("peace", "invaded", "conquered"); }

/// How far the crew has got in leaving an invaded world.
enum class Flight { none, must_flee, caught, escaped };
constexpr auto enum_ids(Flight /*tag*/) { return ids("none", "must-flee", "caught", "escaped"); }

}  // namespace starlane::five_parsecs
