#pragma once

#include <vector>

#include "document/report.hpp"
#include "engine/game.hpp"
#include "games/star_trader/geography/world.hpp"
#include "games/star_trader/state/trader.hpp"

// What a player can look at. Each takes the words after its name.

namespace starlane::star_trader {

Report status_view(const Trader& trader, const World& world, const Words& operands);
Report market_view(const Trader& trader, const World& world, const Words& operands);
Report board_view(const Trader& trader, const World& world, const Words& operands);
Report services_view(const Trader& trader, const World& world, const Words& operands);
Report ship_view(const Trader& trader, const World& world, const Words& operands);
Report standing_view(const Trader& trader, const World& world, const Words& operands);
Report prices_view(const Trader& trader, const World& world, const Words& operands);
Report nearby_view(const Trader& trader, const World& world, const Words& operands);

/// The few lines above the prompt's menu.
Page situation_of(const Trader& trader, const World& world);
/// The trail, the missions and the changed links, for a map.
MapMarks marks_of(const Trader& trader, const World& world);

std::vector<Verb> view_verbs();
/// The first word is one of those verbs.
Report show_view(const Words& words, const Trader& trader, const World& world);

}  // namespace starlane::star_trader
