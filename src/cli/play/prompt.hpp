#pragma once

#include "cli/command.hpp"

namespace starlane::cli {

/// `starlane play` on a terminal: offers a new game if there is no save, then takes commands until the player quits.
void run_prompt(const Command& play, const Arguments& arguments);

/// `starlane play` with commands piped in: runs them in order, and stops at the first that fails.
void run_script(const Command& play, const Arguments& arguments);

}  // namespace starlane::cli
