#pragma once

#include <vector>

#include "engine/game.hpp"

namespace starlane::cli {

/// Every game that `play` referees. The first is the default.
const std::vector<Game>& all_games();

}  // namespace starlane::cli
