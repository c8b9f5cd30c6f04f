#pragma once

#include <vector>

#include "sector/region.hpp"

namespace starlane {

/// The hexes that the players know nothing about, sorted. They are those of the unexplored systems, and the empty ones
/// that are no nearer to any known system. A hidden system's hex counts as empty, so that this does not reveal it.
std::vector<Hex> unexplored_hexes(const Region& region);

}  // namespace starlane
