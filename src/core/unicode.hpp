#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "core/text.hpp"

namespace starlane {

/// The offset of the first byte that is not UTF-8.
std::optional<std::size_t> first_invalid_byte(std::string_view bytes);
std::u32string code_points(std::string_view text);
std::string utf8(std::u32string_view points);

/// The form in which names are compared: no case, no accents.
std::string folded(std::string_view text);
/// A word that needs no quoting: "Raw Materials" gives "raw-materials".
std::string slug(std::string_view text);

/// With control characters and direction overrides made visible, so that text cannot drive a terminal.
/// Line breaks stay.
std::string printable(std::string_view text);

/// Terminal columns.
int display_width(std::string_view text);
/// Cut to `width` columns, with an ellipsis if anything was lost.
std::string shortened(std::string_view text, int width);
/// Lines of at most `width` columns, broken at spaces and line breaks. A longer word stays whole.
Words wrapped(std::string_view text, int width);

}  // namespace starlane
