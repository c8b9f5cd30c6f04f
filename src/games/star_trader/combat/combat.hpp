#pragma once

#include "games/star_trader/actions/action.hpp"
#include "games/star_trader/book/rolling.hpp"

// Each `Fight` action plays one round of combat.

namespace starlane::star_trader {

/// Gives a phrase such as "Hull 2, Drive d8, 1 gun".
std::string strength_of(const Vessel& vessel);
void start_combat(Trader& trader, const Combat& combat, Referee& referee);

/// An enemy runs at 1 Hull, or with no gun left.
Intent intent_of(const Vessel& enemy);
Pool firepower_of(const Ship& ship, const Combat& combat);
Pool enemy_firepower(const Ship& ship, const Combat& combat);
/// This only rolls; the caller applies the result.
Outcome roll_evasion(const Ship& ship, const World& world, Referee& referee);
/// Returns the ship's roll less the enemy's. A tie goes to whoever is fleeing.
int roll_chase(const Ship& ship, const Vessel& enemy, Referee& referee);
inline bool escapes(const Ship& ship, const Vessel& enemy, Referee& dice) { return roll_chase(ship, enemy, dice) >= 0; }

Verdict check(const Trader& trader, const World& world, const Fight& fight);
void carry_out(Trader& trader, const World& world, const Fight& fight, Referee& referee);

}  // namespace starlane::star_trader
