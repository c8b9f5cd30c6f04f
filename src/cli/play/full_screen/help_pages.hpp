#pragma once

#include "cli/play/full_screen/screen_state.hpp"

namespace starlane::cli {

Page keys_page(const Dashboard& dashboard);

/// The selection in full, and then the meaning of every term and sign that is on the screen, the selection's first.
Page explanation_page(const ScreenState& state, const Game& game, ScreenSize size);

}  // namespace starlane::cli
