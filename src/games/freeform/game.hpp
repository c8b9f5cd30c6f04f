#pragma once

#include "engine/game.hpp"

namespace starlane::freeform {

/// A character, a map and scenes, for a player who brings their own rules.
Game game();

}  // namespace starlane::freeform
