#pragma once

#include <string>

#include "games/five_parsecs/desk.hpp"

// Post-battle step 11.

namespace starlane::five_parsecs {

void buy_table_roll(Desk& desk, BookTable table);
void buy_basic_weapon(Desk& desk, const std::string& weapon);
/// The price is in the player's book, so they are asked.
void buy_ship(Desk& desk);
void sell(Desk& desk, const Holding& holding);

}  // namespace starlane::five_parsecs
