#pragma once

#include <vector>

#include "core/page.hpp"
#include "core/referee.hpp"
#include "document/node.hpp"

namespace starlane::cli {

Tone tone_of(Voice voice);
Page page_of(const std::vector<Event>& events);
/// Events as `[{kind, text}]`, with `credits` where money moved.
Node node_of(const std::vector<Event>& events);

}  // namespace starlane::cli
