#pragma once

#include "games/opend6/bridge.hpp"

// Formations of fighters and of fleets, and a fleet's initiative.

namespace starlane::opend6 {

Refusal forbids_formation(const Plan& plan);
/// Forms up, or manoeuvres as one. Every ship must make its rolls.
void fly_formation(Bridge& bridge);

void roll_initiative(Bridge& bridge);

}  // namespace starlane::opend6
