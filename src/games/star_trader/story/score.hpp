#pragma once

#include <string>
#include <vector>

#include "games/star_trader/state/trader.hpp"
#include "games/star_trader/story/memory.hpp"

namespace starlane::star_trader {

/// The book has no score, so this one is starlane's own. tables/star-trader/story/score.yaml has its numbers.
struct Score {
  struct Part {
    /// A key for scripts: "ports".
    std::string id;
    /// What earned the points: "13 ports".
    std::string text;
    std::int64_t points = 0;
  };

  std::vector<Part> parts;
  std::int64_t total = 0;
  std::string rank;
};

/// The credits in hand and the ship's trade-in value, less the debt.
Credits net_worth_of(const Trader& trader);
Score score_of(const StoryMemory& story, const Trader& trader);

}  // namespace starlane::star_trader
