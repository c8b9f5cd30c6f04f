#pragma once

#include "engine/game.hpp"

namespace starlane::five_parsecs {

/// The unofficial bookkeeper for a Five Parsecs From Home campaign.
Game game();

}  // namespace starlane::five_parsecs
