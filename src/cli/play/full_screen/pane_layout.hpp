#pragma once

#include "cli/play/full_screen/screen_state.hpp"

namespace starlane::cli {

void draw_rule(render::CharGrid& grid, int left, int line, int width);

/// Stacks the panes in the area. Each has a rule with its header, and says how many of its rows are out of view.
/// Returns the lines of those rules.
std::vector<int> draw_panes(render::CharGrid& grid, render::CellArea area, const ScreenState& state);

}  // namespace starlane::cli
