#pragma once

#include "core/enums.hpp"

namespace starlane::five_parsecs {

enum class Ability { reactions, speed, combat, toughness, savvy };
constexpr auto enum_ids(Ability /*tag*/) { return ids("reactions", "speed", "combat", "toughness", "savvy"); }

/// The kinds of character that the procedure treats apart.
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

/// The cases that earn different amounts of XP.
enum class Award { casualty, survived, won };
constexpr auto enum_ids(Award /*tag*/) { return ids("casualty", "survived", "won"); }

enum class War { peace, invaded, conquered };
constexpr auto enum_ids(War /*tag*/) { return ids("peace", "invaded", "conquered"); }

/// How far the crew has got in leaving an invaded world.
enum class Flight { none, must_flee, caught, escaped };
constexpr auto enum_ids(Flight /*tag*/) { return ids("none", "must-flee", "caught", "escaped"); }

}  // namespace starlane::five_parsecs
