#pragma once

#include "games/star_trader/geography/world.hpp"
#include "games/star_trader/state/trader.hpp"

// Playing Without a Sector.

namespace starlane::star_trader {

/// A port by the 2d6 table. A `ruler` stands in for the d8.
Port roll_quick_port(const Tables& tables, Referee& referee, std::optional<Faction> ruler = {});
/// Gives a polity's port the `ruler`, or else rolls the d8 if it has none; and a Contested Port its second polity.
void roll_rulers(const Tables& tables, Port& port, std::optional<Faction> ruler, Referee& referee);
/// The distance and the tier of the way to a rolled port.
Link roll_link(const Tables& tables, Referee& referee);

/// Names a port and puts it on the campaign's own chart.
Hex chart_port(Trader& trader, const Port& port, Referee& referee);

/// Forgets the destinations that were offered and not taken, and rolls fresh ones from where the ship is.
void offer_destinations(Trader& trader, const World& world, Referee& referee);

}  // namespace starlane::star_trader
