#pragma once

#include "engine/game.hpp"

namespace starlane::star_trader {

/// Says what `journal --story` keeps. A rule's own line is left out where a scene tells the same thing.
StoryRole story_role_of(const Event& event);

}  // namespace starlane::star_trader
