#pragma once

#include "games/star_trader/geography/world.hpp"
#include "games/star_trader/state/trader.hpp"

// Playing Without a Sector.

namespace starlane::star_trader {

/// A port by the 2d6 table.
Port roll_quick_port(const Tables& tables, Referee& referee);
/// A port of this type that has no profile, so that its market is rolled. Its polities come from the d8.
Port roll_port_of_type(PortType type, const Tables& tables, Referee& referee);
/// The distance and the tier of the way to a rolled port.
Link roll_link(const Tables& tables, Referee& referee);

/// Names a port and puts it on the campaign's own chart.
Hex chart_port(Trader& trader, const Port& port, Referee& referee);

/// Forgets the destinations that were offered and not taken, and rolls fresh ones from where the ship is.
void offer_destinations(Trader& trader, const World& world, Referee& referee);

}  // namespace starlane::star_trader
