#pragma once

#include "engine/game.hpp"

namespace starlane::opend6 {

/// OpenD6 starship operations, as a campaign.
Game game();

}  // namespace starlane::opend6
