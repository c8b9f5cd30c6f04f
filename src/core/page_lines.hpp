#pragma once

#include <vector>

#include "core/page.hpp"

namespace starlane {

/// The lines that `to_text` would print at this width, with tones in place of escape sequences.
std::vector<Spans> page_lines(const Page& page, int width);

}  // namespace starlane
