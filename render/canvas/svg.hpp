#pragma once

#include <string>

#include "render/canvas/picture.hpp"

namespace starlane::render {

/// The picture as an SVG file, with a named group for each layer, and text as text.
std::string to_svg(const Picture& picture);
/// The same without the XML declaration, to go inside HTML.
std::string svg_element(const Picture& picture);
/// The value of a path's `d` attribute.
std::string svg_path_data(const Path& path);
/// Escapes one line of text for SVG or HTML.
std::string markup_text(std::string_view text);

}  // namespace starlane::render
