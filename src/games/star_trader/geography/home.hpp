#pragma once

#include "core/referee.hpp"
#include "sector/region.hpp"

// Starting the Game: the home port, which belongs to Avaros.

namespace starlane::star_trader {

/// If Avaros has no port fit to start from, gives it the best that the map has, and says so.
void seat_avaros(Region& region, Referee& referee);
/// The home port of a map on which Avaros has been seated.
Hex home_port_of(const Region& region);
/// The port that `--start` names, which must be open.
Hex starting_port(const Region& region, std::string_view typed);

}  // namespace starlane::star_trader
