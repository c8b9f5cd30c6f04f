#pragma once

#include "cli/play/full_screen/screen_state.hpp"

// Lays the screen out as cells. Nothing here touches the terminal.

namespace starlane::cli {

Frame main_frame(const ScreenState& state, ScreenSize size);

/// The lines of a page that a frame of this size has room for.
int reading_height(ScreenSize size);
/// A page that fills the screen, from one of its lines on.
Frame reading_frame(const std::string& title, const std::vector<Spans>& lines, int first, ScreenSize size);

}  // namespace starlane::cli
