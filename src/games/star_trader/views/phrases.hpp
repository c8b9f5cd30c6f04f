#pragma once

#include <string>

#include "games/star_trader/transit/legs.hpp"

// Short phrases that the menu and the views share.

namespace starlane::star_trader {

/// "WAN Primary", "oddspace, 2 jumps".
std::string describe(const Leg& leg);
/// From the ship: "on the WAN", "1 jump", "3 jumps".
std::string how_far(const Trader& trader, const World& world, Hex to);
/// What a port is, who is met on the way there, what it sells, and what it is known to pay for the cargo aboard.
std::string prospects_at(const Trader& trader, const World& world, const Port& port);
/// The names of what is on its market.
Words goods_list(const Trader& trader, const Port& port);
/// "33%": the exact chance of full success, with this ship and crew.
std::string odds_of_success(const Mission& mission, const Ship& ship, const World& world);
/// "market rolls".
std::string_view work_of(Role role);

}  // namespace starlane::star_trader
