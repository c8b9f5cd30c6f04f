#pragma once

#include "render/system/system_sheet.hpp"

namespace starlane::render {

/// Where a system's primary star and its orbits go. Each orbit has a column of its own.
struct OrbitRow {
  Point sun;
  /// The left edge of the first column.
  double left = 0;
  double column = 0;
  /// How far the orbits are drawn above and below the row.
  double reach = 0;

  Point centre_of(std::size_t orbit) const { return {left + column * (static_cast<double>(orbit) + 0.5), sun.y}; }
};

/// Draws the primary star, the planets, their moons and their sites' signs, with no text. Returns the middle of the top
/// of each habitable zone. The items stamp symbols of the picture.
std::vector<Point> draw_orbit_row(Picture& picture, Items& items, const SystemSheet& sheet, const OrbitRow& row,
                                  const Theme& theme);

}  // namespace starlane::render
