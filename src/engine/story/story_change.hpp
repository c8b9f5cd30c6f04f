#pragma once

#include "engine/journal.hpp"
#include "engine/story/story_request.hpp"
#include "engine/story/story_state.hpp"

namespace starlane {

class Play;

struct StoryChange {
  StoryState story;
  /// Its command, events and tags hold no secret, since anyone may read the journal.
  JournalEntry entry;
  /// These are for the player, and stay out of the journal.
  Words warnings;
};

/// Works out a request without changing the campaign. It throws `BadInput` or `Refused`.
StoryChange story_change(const StoryRequest& request, const Play& play);

}  // namespace starlane
