#pragma once

#include <string>
#include <string_view>

#include "core/text.hpp"
#include "render/canvas/picture.hpp"

// Text is measured from stored letter widths, so a layout is the same on every machine and needs no font library.

namespace starlane::render {

inline constexpr std::string_view typeface = "Noto Sans";
/// How far letters reach above and below the baseline, as shares of the font's size.
inline constexpr double letter_ascent = 0.78;
inline constexpr double letter_descent = 0.24;

/// The text as it is drawn: on one line, with control characters made visible.
std::string drawable(std::string_view text);

/// Exact for Latin, Greek and Cyrillic but for kerning, and generous for other scripts.
double text_width(std::string_view text, Font font);
Box box_of(const Text& text);

/// Cut to `width`, with an ellipsis if anything was lost.
std::string cut_to_fit(std::string_view text, Font font, double width);
/// Made smaller until it fits `width`, and cut if `least_size` is not small enough.
Text shrunk_to_fit(Text text, double width, double least_size);
/// Lines of at most `width`, broken at spaces and line breaks, and inside a word that is longer than a line.
Words lines_to_fit(std::string_view text, Font font, double width);

}  // namespace starlane::render
