#pragma once

#include "render/map/layout.hpp"

// A route that leaves the map ends in an arrow, with the name of the system that it leads to.

namespace starlane::render {

/// How far beyond the hexes an arrow and its name may reach.
double exit_margin(const View& view);
Shape exit_arrow(const RouteCurve& curve, const Pen& pen);
/// Places a name beside each arrow, clear of the map and of the others. The layout's routes must be in place.
std::vector<Text> exit_names_of(const Layout& layout);

}  // namespace starlane::render
