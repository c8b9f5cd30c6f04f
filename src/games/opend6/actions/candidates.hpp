#pragma once

#include <vector>

#include "engine/game.hpp"
#include "games/opend6/state/state.hpp"

namespace starlane::opend6 {

/// The moves worth offering, likeliest first. Some will not be legal.
std::vector<Move> candidates(const State& state, const Region* region);

}  // namespace starlane::opend6
