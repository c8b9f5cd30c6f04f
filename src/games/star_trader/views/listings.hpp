#pragma once

#include <optional>
#include <vector>

#include "document/report.hpp"
#include "games/star_trader/geography/world.hpp"
#include "games/star_trader/state/trader.hpp"

// Parts that several reports share. Each adds its keys to the data and its lines to the page.

namespace starlane::star_trader {

/// Null for nothing.
template <class T>
Node or_null(const std::optional<T>& value) {
  return value ? Node(*value) : Node();
}

/// `market`, and `withheld` for what the port has and will not sell.
void list_market(Report& report, const Trader& trader, const Port& port);
/// Under `key`.
void list_missions(Report& report, std::string_view key, const std::vector<Mission>& missions, const Trader& trader,
                   const World& world);
/// `services`, with their prices for this captain.
void list_services(Report& report, const Trader& trader, const Port& port);
/// The port where the ship is docked; a view of it is refused anywhere else.
Port docked_port(const Trader& trader, const World& world);

}  // namespace starlane::star_trader
