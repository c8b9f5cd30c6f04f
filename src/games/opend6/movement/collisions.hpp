#pragma once

#include "games/opend6/bridge.hpp"

// Collisions, and what being hit does to a ship that is skidding, mated or tethered.

namespace starlane::opend6 {

/// Rolls the damage for the ship's speed, takes it, and gives its total.
int collide(Bridge& bridge, Angle angle);
void collision(Bridge& bridge);

/// Takes the damage that was ordered, from an enemy's guns.
void take_hit(Bridge& bridge);

}  // namespace starlane::opend6
