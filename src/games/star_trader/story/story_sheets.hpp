#pragma once

#include <string_view>
#include <vector>

#include "document/report.hpp"
#include "games/star_trader/geography/world.hpp"
#include "games/star_trader/state/trader.hpp"
#include "games/star_trader/story/memory.hpp"

// Adds the story to the views.

namespace starlane::star_trader {

/// The report must already list the missions under `key`.
void add_job_stories(Report& report, std::string_view key, const std::vector<JobStory>& stories);
/// The report must already list the crew.
void add_crew_stories(Report& report, const StoryMemory& story, const Trader& trader);
/// The score is null until the campaign is over.
void add_score(Report& report, const StoryMemory& story, const Trader& trader);

/// What the captain knows of a port, for `look`.
Report port_history(Hex hex, const StoryMemory& story, const Trader& trader, const World& world);

}  // namespace starlane::star_trader
