#pragma once

#include <optional>
#include <string>

#include "games/star_trader/geography/world.hpp"
#include "games/star_trader/state/trader.hpp"

// Route Procedure, 4: Encounters.

namespace starlane::star_trader {

/// A ship that is met, and its mood.
struct Encounter {
  Disposition disposition = Disposition::neutral;
  Vessel vessel;
};

/// A named ship with the figures of its kind.
Vessel new_vessel(Contact contact, std::optional<Faction> faction, const World& world, Referee& referee);
/// "an Avaros patrol", "pirates".
std::string describe(const Vessel& vessel);
/// What a ship in this mood does, as a sentence for a player with paper and dice.
std::string wants_of(const Encounter& encounter);

/// Whose space the ship is in at the end of a leg: the polity ahead, or else the one behind.
std::optional<Faction> territory_of(const Trader& trader, const World& world);
/// Rolls who is met in a polity's space, or in nobody's. A raid is at disadvantage.
Encounter roll_encounter(const Trader& trader, const World& world, std::optional<Faction> territory, bool raid,
                         Referee& referee);
void announce(const Encounter& encounter, Referee& referee);
/// Plays it out, up to the start of a combat.
void meet(Trader& trader, const World& world, const Encounter& encounter, Referee& referee);
/// The whole of an encounter on the leg that the ship has just flown.
void run_encounter(Trader& trader, const World& world, bool raid, Referee& referee);

}  // namespace starlane::star_trader
