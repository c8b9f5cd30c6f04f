#pragma once

#include "engine/game.hpp"
#include "games/five_parsecs/state/state.hpp"

// What the campaign gives to `people`, `threads`, `look` and the journal's story.

namespace starlane::five_parsecs {

/// The crew, and then each world's Patrons and Rivals.
std::vector<Person> people_of(const State& state);
/// The Quest and the jobs on offer.
std::vector<Thread> threads_of(const State& state);
Report world_report(const State& state, const KnownPlace& place);
StoryRole story_role_of(const Event& event);

}  // namespace starlane::five_parsecs
