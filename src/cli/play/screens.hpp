#pragma once

#include <vector>

#include "engine/play.hpp"

namespace starlane::cli {

/// What a move did, and the question that is waiting, if one is. Its page has only the events.
Report outcome_report(const Play& play, std::vector<Event> events, bool explains);

/// One of the game's views; `status` gains the keys that every game has.
Report view_report(const Play& play, const Words& words);

/// The legal moves. Their costs and odds take time to work out, so only the formats that show them ask for them.
Report actions_report(const Play& play, bool with_forecasts);

/// Where things stand: the waiting question with its options, or else the game's situation.
Page situation_page(const Play& play);

/// The situation, and what can be done when there is no menu.
Page prompt_page(const Play& play);

}  // namespace starlane::cli
