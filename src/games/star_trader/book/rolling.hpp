#pragma once

#include <map>
#include <string_view>

#include "core/referee.hpp"

// Core Rules: Rolling; Advantage and Disadvantage.

namespace starlane::star_trader {

/// The dice of a risky roll, of which the highest counts.
struct Pool {
  int sides = 6;
  int dice = 1;
  /// The sides of a crew member's die, or 0.
  int crew = 0;
  /// Advantages less disadvantages. Each rolls the pool once more, for the better or the worse result.
  int edge = 0;
};

int roll_pool(const Pool& pool, std::string_view purpose, Referee& referee);

/// The exact chance of each result of `roll_pool`. Walking the faces will not do for combat, where four guns and a
/// Gunner, rolled twice, can fall in a hundred million ways.
std::map<int, double> odds_of_pool(const Pool& pool);

/// A sum from `least` to `most`, each as likely.
Credits roll_between(Credits least, Credits most, Referee& referee);

}  // namespace starlane::star_trader
