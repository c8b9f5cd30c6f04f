#pragma once

#include <optional>

#include "sector/region.hpp"

namespace starlane {

/// The polity that the home port belongs to: Avaros.
PolityId home_polity();

/// Whether Star Trader can begin here: an open port with Pp 3 or more, a polity's power, a board and repairs, a route
/// to an open port, and within two hexes four open ports and goods worth carrying.
bool is_home_port_by_the_ruling(const Region& region, Hex hex);

/// The system that comes nearest to that, and of equals the one with most trade about it. Who owns it does not count.
/// Nothing only if the region has no systems.
std::optional<Hex> best_home_port(const Region& region);

}  // namespace starlane
