#pragma once

#include "engine/story/story_request.hpp"
#include "engine/story/story_state.hpp"

namespace starlane {

class Play;

/// The people and threads that `keep` makes of the latest table roll, visit or twist. It is refused if there is none.
StoryState last_rolled(const Play& play, const KeepRolled& keep);

/// A thread whose notes are the text, and whose name is the start of it.
Thread thread_from_text(const std::string& text);

}  // namespace starlane
