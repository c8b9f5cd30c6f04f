#pragma once

#include <optional>

#include "games/star_trader/advice/context.hpp"

namespace starlane::star_trader::advice {

/// The two nearby ports with the highest expected profit a tick, for a full hold each way at unmoved prices.
std::optional<Shuttle> best_shuttle(const AdviceContext& context);
/// Whether both ports still let the ship in.
bool is_open(const Shuttle& shuttle, const AdviceContext& context);

}  // namespace starlane::star_trader::advice
