#pragma once

#include "games/star_trader/geography/world.hpp"
#include "games/star_trader/state/trader.hpp"

namespace starlane::star_trader {

/// Only rolls; the caller applies the result.
Outcome roll_mission_outcome(const Mission& mission, const Ship& ship, const World& world, Referee& referee);
/// The chances of `roll_mission_outcome`, by formula, because a prepared mission can roll too many dice to try each
/// face.
EnumMap<Outcome, double> odds_of_mission(const Mission& mission, const Ship& ship, const World& world);
/// The pay before `penalty_for` is deducted.
Credits pay_for(const Mission& mission, Outcome outcome);
/// What the Penalty complication deducts from the pay.
Credits penalty_for(const Mission& mission, Outcome outcome);

/// A mission's exact chances with this ship and crew. What is left of them is the chance of a setback.
struct MissionStakes {
  double success = 0;
  double failure = 0;
  /// What a failure would cost now, before its complication.
  EnumMap<Faction, int> standing_lost = {};
};
MissionStakes stakes_of(const Mission& mission, const Trader& trader, const World& world);

/// Resolves the first mission that is bound for where the ship is, and says whether there was one.
bool resolve_a_mission(Trader& trader, const World& world, Referee& referee);

}  // namespace starlane::star_trader
