#pragma once

#include "render/map/layout.hpp"

namespace starlane::render {

/// Whether the map writes out the name of the subsector that holds this hex, in place of its letter alone.
bool writes_subsector_name(const Layout& layout, Hex hex);

/// Names the territories, features, subsectors, lanes and unexplored space, and on an overview the chief systems. The
/// layout's cells and routes must be in place.
std::vector<Caption> captions_of(const Layout& layout, const std::vector<std::vector<Point>>& route_points);

}  // namespace starlane::render
