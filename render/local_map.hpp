#pragma once

#include <map>

#include "render/char_grid.hpp"
#include "sector/local_map.hpp"

namespace starlane::render {

/// What the player is looking at.
struct MapFocus {
  Hex centre;
  std::optional<Hex> cursor = {};
  /// The stops of a planned journey, after the start.
  std::vector<Hex> path = {};
  /// The key that selects each place.
  std::map<Hex, char> keys = {};
};

/// A sign of the map, and what it means.
struct MapSign {
  std::string sign;
  CellStyle style;
  std::string meaning;
};

/// Draws the places around the centre with their names, links and polities, and returns the legend of what it drew.
std::vector<MapSign> draw_local_map(CharGrid& grid, CellArea area, const LocalMap& map, const MapFocus& focus);

/// The centre nearest to this one from which the hex is well inside the area.
Hex centre_showing(Hex hex, Hex centre, CellArea area);

/// The map around the player with its legend, as a page. It reaches this many hexes up and down.
Page local_map_page(const LocalMap& map, int radius);

}  // namespace starlane::render
