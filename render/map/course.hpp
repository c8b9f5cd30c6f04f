#pragma once

#include "render/map/cell.hpp"

namespace starlane::render {

/// From the middle of a route's line to any label: half the widest line, and a little air.
inline constexpr double route_clearance = 3.8;

/// The line on the map between two hexes. It starts and ends just outside what stands in them.
struct Course {
  /// The hex in which it starts, which is in view.
  Hex start;
  Path path;
  /// Along the path, a few units apart.
  std::vector<Point> points;
  /// Whether it is cut short where it leaves the view, and its other end is not shown.
  bool leaves_view = false;
};

/// Straight if that is clear of every label and of the systems on the way, else the gentlest curve that is, else along
/// the gutters. `cells` are those of the view, in which at least one end lies.
Course plot_course(const View& view, const std::vector<Cell>& cells, Hex from, Hex to);

}  // namespace starlane::render
