#pragma once

#include "cli/play/play_command.hpp"

// What the prompt and the full screen have in common.

namespace starlane::cli {

/// The warning that the player must accept before this command is run, or nothing.
std::string warning_for(const Play& play, const Words& command);

/// Runs a command for a person at a terminal. Returns whether the menu of moves may have changed.
bool run_for_player(PlaySession& session, const PlayCommand& command);

/// The latest moves of the journal, oldest first, for the arrow keys to recall.
Words recalled_commands(const Play& play);

/// What is printed when the player leaves.
Page farewell_page(PlaySession& session);

Page error_page(const Error& error);

}  // namespace starlane::cli
