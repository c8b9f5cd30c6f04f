#pragma once

#include <optional>

#include "games/star_trader/advice/port_values.hpp"

namespace starlane::star_trader::advice {

/// Where to go next, and what to sell and buy for it.
struct Departure {
  Way way;
  Travel first_leg;
  EnumMap<Cargo, int> sell;
  EnumMap<Cargo, int> buy;
  bool refuel = false;
  double worth = 0;
};

/// Returns nothing if the ship cannot reach any port.
std::optional<Departure> best_departure(const AdviceContext& context, const Valuation& valuation,
                                        const Neighbourhood& around, const PortValues& port_values);

}  // namespace starlane::star_trader::advice
