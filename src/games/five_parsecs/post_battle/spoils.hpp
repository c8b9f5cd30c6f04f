#pragma once

#include "games/five_parsecs/desk.hpp"

// Post-battle steps 1 to 7: what the battle did for the crew's standing and purse.

namespace starlane::five_parsecs {

void resolve_rival_status(Desk& desk);
void resolve_patron_status(Desk& desk);
void determine_quest_progress(Desk& desk);
void get_paid(Desk& desk);
void search_battlefield(Desk& desk);
void check_for_invasion(Desk& desk);
void gather_loot(Desk& desk);

}  // namespace starlane::five_parsecs
