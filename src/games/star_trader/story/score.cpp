#include "games/star_trader/story/score.hpp"

#include <algorithm>

#include "document/read.hpp"
#include "games/star_trader/advancement/shipyard.hpp"
#include "games/star_trader/house_rules/ambition.hpp"

namespace starlane::star_trader {

Credits net_worth_of(const Trader& trader) {
  return trader.credits + (trader.stripped ? Credits{} : trade_in_value(trader.ship)) - trader.loan.debt;
}

Score score_of(const StoryMemory& story, const Trader& trader) {
  static const Node numbers = read_builtin("tables/star-trader/story/score.yaml");
  Score score;
  const auto add = [&](const char* id, std::string text, std::int64_t points) {
    score.parts.push_back({id, std::move(text), points});
    score.total += points;
  };
  const auto add_each = [&](const char* id, std::int64_t count, std::string text) {
    add(id, std::move(text), count * numbers["each"][id].as_int());
  };
  const Credits worth = net_worth_of(trader);
  add("worth", formatted("a net worth of {}", worth), worth.amount() / numbers["credits_for_a_point"].as_int());
  if (const auto tick = trader.loan.cleared_at) {
    add("loan", formatted("clearing the loan on tick {}", *tick),
        numbers["loan_cleared"].as_int() + std::max(0, numbers["early_until_tick"].as_int() - *tick));
  } else {
    add("loan", "a loan never cleared", 0);
  }
  if (has_won(trader)) {
    const int tick = *trader.ambition->won_at;
    add("ambition", formatted("winning on tick {}", tick),
        numbers["ambition_won"].as_int() + std::max(0, numbers["early_until_tick"].as_int() - tick));
  } else if (trader.ambition) {
    add("ambition", counted(trader.ambition->done, "stage") + " of the ambition",
        std::int64_t{trader.ambition->done} * numbers["each"]["stages"].as_int());
  }
  add_each("missions", story.jobs_done, counted(story.jobs_done, "mission") + " done");
  const auto ports =
      std::ranges::count_if(trader.ports, [](const auto& port) { return port.second.docked.has_value(); });
  add_each("ports", ports, counted(ports, "port") + " visited");
  int standing = 0;
  for (const int level : trader.standing.values) standing += level;
  add_each("standing", standing, formatted("a total standing of {}", standing));
  add_each("routes", std::ssize(trader.routes), counted(std::ssize(trader.routes), "trade route"));
  add_each("ships_lost", std::ssize(trader.losses), counted(std::ssize(trader.losses), "ship") + " lost");

  for (const Node& rank : numbers["ranks"].items()) {
    const Node* least = rank.find("least");
    if (least == nullptr || score.total >= least->as_int()) score.rank = rank["name"].as_text();
  }
  return score;
}

}  // namespace starlane::star_trader
