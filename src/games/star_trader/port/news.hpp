#pragma once

#include <optional>

#include "games/star_trader/geography/world.hpp"
#include "games/star_trader/state/trader.hpp"

// Port Procedure, 6: News & Events.

namespace starlane::star_trader {

/// A row of the news, and what it would put in force.
struct NewsItem {
  News news = News::quiet;
  std::optional<Condition> condition;
};

NewsItem roll_news(const Trader& trader, const World& world, Referee& referee);
/// Rolls the news, and lets it change the game.
void read_news(Trader& trader, const World& world, Referee& referee);

/// A closure or pirates on a nearby link, for d6 ticks. It has no place if the map offers none.
Condition roll_link_trouble(Effect effect, const Trader& trader, const World& world, Referee& referee);

}  // namespace starlane::star_trader
