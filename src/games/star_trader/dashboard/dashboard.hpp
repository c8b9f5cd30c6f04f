#pragma once

#include "engine/dashboard.hpp"
#include "games/star_trader/actions/place_words.hpp"

// Star Trader's full screen, as data.

namespace starlane::star_trader {

/// What the screen is made from. All but `legal` must outlive the dashboard.
struct DashboardSource {
  const Trader& trader;
  const World& world;
  const PlaceWords& places;
  const std::vector<Move>& legal;

  /// The legal moves that begin with these words.
  std::vector<Move> moves_starting(const Words& start) const;
};

Dashboard trader_dashboard(const DashboardSource& source);

Pane trade_pane(const DashboardSource& source);
Pane missions_pane(const DashboardSource& source);
Pane ports_pane(const DashboardSource& source);
std::vector<Shortcut> trader_shortcuts(const DashboardSource& source);
Journey journey_to(const Trader& trader, const World& world, const PlaceWords& places, Hex to);

}  // namespace starlane::star_trader
