#pragma once

#include <string>

#include "games/star_trader/state/trader.hpp"

// What each kind of ship does when it is friendly.

namespace starlane::star_trader {

/// As a sentence, for a player with paper and dice.
std::string favour_of(Contact contact);
void receive_favour(Trader& trader, Contact contact, Referee& referee);
/// Notes where a derelict lies, for a captain who may one day have no ship.
void gain_lead(Trader& trader, Referee& referee);

}  // namespace starlane::star_trader
