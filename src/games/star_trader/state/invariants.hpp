#pragma once

#include <optional>
#include <string>

#include "games/star_trader/geography/world.hpp"
#include "games/star_trader/state/trader.hpp"

namespace starlane::star_trader {

/// The first thing wrong with a state, if anything is. The rules rely on all of these.
std::optional<std::string> broken_invariant(const Trader& trader, const World& world);

}  // namespace starlane::star_trader
