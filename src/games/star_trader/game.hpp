#pragma once

#include "engine/game.hpp"

namespace starlane::star_trader {

/// 74XX Star Trader, for `play`.
Game game();

}  // namespace starlane::star_trader
