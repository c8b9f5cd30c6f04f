#pragma once

#include "sector/region.hpp"

// What the players see of the data that a system brought from another program.

namespace starlane {

/// Whether it has a hidden entity or a secret attribute.
bool hides_anything(const ImportedWorld& world);
/// Only the entities and attributes that are not hidden, and that belong to nothing hidden.
SwnSystem public_part_of(const SwnSystem& system);
/// Gives the systems of a players' view the data that is known to be public. Their polities must be settled already.
void copy_public_worlds(const Region& region, Region& seen);

}  // namespace starlane
