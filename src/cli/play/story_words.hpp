#pragma once

#include "cli/play/verbs.hpp"

namespace starlane::cli {

/// The change that the words of `person`, `thread`, `counter`, `keep`, `close` or `forget` ask for. There is none for
/// any other verb, nor for the bare name of something that the campaign has, which only shows it.
std::optional<StoryRequest> story_request(const Play& play, CommonVerb verb, const Words& operands, Audience audience);

/// For completion: the names and keys that can follow those words, or `look`.
Words next_story_words(const Play& play, CommonVerb verb, const Words& operands);

}  // namespace starlane::cli
