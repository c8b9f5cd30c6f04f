#include "games/star_trader/story/story_roles.hpp"

#include <set>

namespace starlane::star_trader {

StoryRole story_role_of(const Event& event) {
  static const std::set<std::string_view> turning_points{
      "started",   "loan_cleared", "stripped", "borrowed",   "claimed",      "traded_up",    "crew_killed",
      "game_over", "score",        "ambition", "stage_done", "ambition_won", "ambition_lost"};
  static const std::set<std::string_view> narration{"captain_scene", "port_scene", "cargo_scene", "job_scene",
                                                    "crew_scene",    "ship_scene", "debt_scene",  "epilogue"};
  static const std::set<std::string_view> summaries{"docked",         "accepted", "mission_done", "mission_setback",
                                                    "mission_failed", "combat",   "fled"};
  static const std::set<std::string_view> scenes{
      "hired",  "crew_left",         "crew_saved",   "victory",    "distress",   "salvaged", "node_collapse",
      "caught", "confiscated",       "detained",     "witness",    "refinanced", "ashore",   "wreck",
      "amends", "route_established", "route_failed", "reparation", "hunted",     "bounty",   "rival_progress"};
  if (turning_points.contains(event.kind)) return StoryRole::turning_point;
  if (narration.contains(event.kind)) return StoryRole::narration;
  if (summaries.contains(event.kind)) return StoryRole::summary;
  const bool finds_contraband = event.kind == "inspection" && event.voice == Voice::bad;
  return scenes.contains(event.kind) || finds_contraband ? StoryRole::scene : StoryRole::routine;
}

}  // namespace starlane::star_trader
