#include "games/star_trader/story/story_sheets.hpp"

#include <algorithm>

#include "document/fields.hpp"
#include "games/star_trader/geography/places.hpp"
#include "games/star_trader/story/cast.hpp"
#include "games/star_trader/story/score.hpp"
#include "games/star_trader/views/phrases.hpp"

namespace starlane::star_trader {

void add_job_stories(Report& report, std::string_view key, const std::vector<JobStory>& stories) {
  bool is_first = true;
  for (Node& mission : report.data.find(key)->children()) {
    const auto job = std::ranges::find(stories, mission["number"].as_int(), &JobStory::mission);
    if (job == stories.end()) continue;
    mission.add("client", job->client)
        .add("subject", job->subject)
        .add("errand", job->errand)
        .add("reason", job->reason);
    if (std::exchange(is_first, false)) report.page.gap();
    report.page.item(describe(*job), formatted("{}. ", job->mission));
  }
}

void add_crew_stories(Report& report, const StoryMemory& story, const Trader& trader) {
  for (std::size_t index = 0; index < trader.ship.crew.size(); ++index) {
    const Shipmate* mate = story.aboard(trader.ship.crew[index].role);
    if (mate == nullptr) continue;
    report.data.find("crew")->children()[index].add("trait", mate->trait).add("regard", mate->regard());
    report.page.item(describe(*mate), mate->name + ": ");
  }
}

void add_score(Report& report, const StoryMemory& story, const Trader& trader) {
  if (!trader.ending) {
    report.data.add("score", {});
    return;
  }
  const Score score = score_of(story, trader);
  Node parts = Node::map();
  std::vector<Spans> rows;
  for (const Score::Part& part : score.parts) {
    parts.add(part.id, part.points);
    rows.push_back({capitalised(part.text), with_thousands(part.points)});
  }
  report.data.add("score", Node::map({{"total", score.total}, {"rank", score.rank}, {"parts", std::move(parts)}}));
  report.page.heading(formatted("Score: {}, {}", with_thousands(score.total), score.rank)).facts(std::move(rows));
}

Report port_history(Hex hex, const StoryMemory& story, const Trader& trader, const World& world) {
  const auto port = port_at(trader, world, hex);
  if (!port) return {};
  const PortRecord* record = trader.record_of(hex);
  const auto docked = record != nullptr ? record->docked : std::nullopt;
  const auto counted_arrivals = story.arrivals.find(hex);
  const int arrivals =
      std::max(counted_arrivals != story.arrivals.end() ? counted_arrivals->second : 0, docked ? 1 : 0);
  Report report{Node::map({{"type", port->type}, {"arrivals", arrivals}, {"last_docked", to_node(docked)}})};
  report.page.line(capitalised(prospects_at(trader, world, *port)) + ".");
  report.page.line(docked ? formatted("You have called {}, and last docked on tick {}.",
                                      arrivals == 1 ? "once" : counted(arrivals, "time"), *docked)
                          : "You have never docked here.");
  return report;
}

}  // namespace starlane::star_trader
