#pragma once

#include <optional>

#include "games/star_trader/geography/world.hpp"
#include "games/star_trader/state/trader.hpp"

// The house rule `rising-trouble`.

namespace starlane::star_trader {

/// The credits, and the cargo at its base price.
Credits wealth_aboard(const Trader& trader);
/// The wealth aboard, and the share of the ship's price that is not owed.
Credits fortune_of(const Trader& trader);
/// How many levels the captain's fortune has reached, from 0.
int notoriety_of(const Trader& trader);

/// These two give the chance on each leg, in hundredths.
int ambush_chance(const Trader& trader);
int hunter_chance(const Trader& trader, Faction polity);
bool may_be_pursued(const Trader& trader);

/// Makes a pirate as strong as the captain's notoriety calls for, and puts a bounty on it.
void strengthen_pirate(const Trader& trader, Vessel& vessel);
/// What pirates or a warship demand on this d6 from a captain with so much aboard, if that is more than the book's sum.
std::optional<Credits> raised_demand(const Trader& trader, const Vessel& vessel, int roll);
/// Rolls whether pirates or a polity's hunters have found the ship on the leg just flown, and plays the meeting.
void roll_pursuit(Trader& trader, const World& world, Referee& referee);

}  // namespace starlane::star_trader
