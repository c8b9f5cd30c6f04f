#pragma once

#include "engine/play.hpp"

// Shows a campaign's people, threads, counters and places.

namespace starlane::cli {

/// `people` or `threads`.
Report entries_report(const Play& play, StoryKind kind, Audience audience);
/// A person, a thread or a place; where the player is, if nothing is typed. `kind` narrows the search.
Report look_report(const Play& play, const std::string& typed, std::optional<StoryKind> kind, Audience audience);

/// The counters as a map by name, and as a line, which is empty if there are none.
Node counters_node(const Play& play);
Page counters_page(const Play& play);
Report counter_report(const Play& play, const std::string& name);

/// Adds to the reply to a change the people, threads and counters that it was about, as they now are.
void add_changed_entries(Report& report, const Play& play, const std::vector<StoryTag>& tags, Audience audience);

}  // namespace starlane::cli
