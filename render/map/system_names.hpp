#pragma once

#include "render/map/cell.hpp"

namespace starlane::render {

/// Whether the system's name is large enough to reach beyond its hex.
bool is_prominent(const Cell& cell);
/// The indexes of the cells with a system: capitals first, then by importance, open ports and population.
std::vector<std::size_t> systems_by_rank(const std::vector<Cell>& cells);

/// Writes each system's name under its emblem, in a size that follows its importance. A name that its hex would
/// make too small reaches into the free parts of the hexes around it. `cells` are those of the view.
void name_systems(std::vector<Cell>& cells, const View& view, const Theme& theme);

}  // namespace starlane::render
