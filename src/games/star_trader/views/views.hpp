#pragma once

#include "document/report.hpp"
#include "engine/game.hpp"
#include "games/star_trader/geography/world.hpp"
#include "games/star_trader/state/trader.hpp"
#include "games/star_trader/story/memory.hpp"
#include "sector/local_map.hpp"

namespace starlane::star_trader {

Report status_view(const Trader& trader, const World& world, const StoryMemory& story, const VerbArguments& arguments);
Report market_view(const Trader& trader, const World& world, const VerbArguments& arguments);
Report board_view(const Trader& trader, const World& world, const StoryMemory& story, const VerbArguments& arguments);
Report services_view(const Trader& trader, const World& world, const VerbArguments& arguments);
Report ship_view(const Trader& trader, const World& world, const StoryMemory& story, const VerbArguments& arguments);
Report standing_view(const Trader& trader, const World& world, const VerbArguments& arguments);
Report prices_view(const Trader& trader, const World& world, const VerbArguments& arguments);
Report trade_view(const Trader& trader, const World& world, const VerbArguments& arguments);
Report nearby_view(const Trader& trader, const World& world, const VerbArguments& arguments);

Page situation_of(const Trader& trader, const World& world);
/// These three are the parts of the situation that the full screen also shows.
Spans title_line(const Trader& trader, const World& world);
Span next_upkeep(const Trader& trader);
Page warnings_of(const Trader& trader, const World& world);
/// Returns the ship's trail, mission pins and changed links, for drawing on a map.
MapMarks marks_of(const Trader& trader, const World& world);
/// The campaign must have a sector. The map reads the trader and the world, which must outlive it.
LocalMap local_map_of(const Trader& trader, const World& world);

}  // namespace starlane::star_trader
