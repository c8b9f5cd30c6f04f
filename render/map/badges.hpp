#pragma once

#include "render/map/cell.hpp"

namespace starlane::render {

Badge number_badge(Hex hex, bool with_letter, const Theme& theme);
Badge icon_badge(Badge::Kind kind, Items icon);

/// Puts each badge of the cell where none of `traffic`, the points of routes measured from its centre, comes near.
/// A badge that finds no such place becomes fixed; then it returns false, and the routes must be plotted again.
bool place_badges(Cell& cell, const std::vector<Point>& traffic);

}  // namespace starlane::render
