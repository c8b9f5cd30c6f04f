#pragma once

#include <string>

#include "games/five_parsecs/desk.hpp"

// Step 3 of the turn. The battle itself is fought on the table.

namespace starlane::five_parsecs {

/// Everyone who is fit takes part.
void begin_battle(Desk& desk, Battle battle);
/// "Job 2 for Mara Voss", "the Quest's finale".
std::string describe(const Battle& battle);
/// "You won, but left the field".
std::string describe(Ending ending);
Ending ending_of(const Battle& battle);

void determine_deployment(Desk& desk);
void determine_objective(Desk& desk);
void determine_enemy(Desk& desk);

void roll_initiative(Desk& desk);
void roll_reactions(Desk& desk);

}  // namespace starlane::five_parsecs
