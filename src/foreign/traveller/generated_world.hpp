#pragma once

#include "sector/region.hpp"

namespace starlane {

/// The Traveller fields of a system that has none, made to agree with its profile and its detail. The main world is the
/// one where most people live. The allegiance is left empty.
TravellerWorld generated_traveller_world(const Region& region, const System& system);

}  // namespace starlane
