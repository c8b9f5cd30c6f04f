#pragma once

#include <string>

#include "render/canvas/picture.hpp"

namespace starlane::render {

/// The picture as an SVG file, with a named group for each layer, and text as text.
std::string to_svg(const Picture& picture);

}  // namespace starlane::render
