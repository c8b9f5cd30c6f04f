#pragma once

#include "document/node.hpp"
#include "games/star_trader/state/trader.hpp"

namespace starlane::star_trader {

Node write_state(const Trader& trader);
Trader read_state(const Node& node);

}  // namespace starlane::star_trader
