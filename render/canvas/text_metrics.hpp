#pragma once

#include <string>
#include <string_view>

#include "core/text.hpp"
#include "render/canvas/picture.hpp"

// Text is measured from stored letter widths, so a layout is the same on every machine and needs no font library.

namespace starlane::render {

inline constexpr std::string_view typeface = "Noto Sans";
/// How far letters reach above and below the baseline, as fractions of the font size.
inline constexpr double letter_ascent = 0.78;
inline constexpr double letter_descent = 0.24;

/// Puts the text on one line, with control characters made visible.
std::string drawable(std::string_view text);

/// The width ignores kerning, and is an overestimate for scripts other than Latin, Greek and Cyrillic.
double text_width(std::string_view text, Font font);
/// Keeps the font's spacing only for Latin, Greek and Cyrillic, since it would break the joined letters of other
/// scripts.
Text spaced(Text text);
/// This ignores `degrees`.
Box box_of(const Text& text);

/// Cuts text to `width`, with an ellipsis if anything was lost.
std::string cut_to_fit(std::string_view text, Font font, double width);
/// Shrinks text to fit `width`, and cuts it if `least_size` is not small enough.
Text shrunk_to_fit(Text text, double width, double least_size);
/// Wraps text to `width`, breaking inside a word only if it is longer than a line.
Words lines_to_fit(std::string_view text, Font font, double width);

}  // namespace starlane::render
