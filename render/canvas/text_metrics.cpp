#include "render/canvas/text_metrics.hpp"

#include "core/unicode.hpp"
#include "render/canvas/letter_widths.hpp"

namespace starlane::render {
namespace {

/// The width is in thousandths of the font size.
int letter_width(char32_t letter, bool bold) {
  for (const LetterRun& run : bold ? bold_letters : regular_letters) {
    if (letter >= run.first && letter - run.first < run.widths.size()) return run.widths[letter - run.first];
  }
  const int columns = display_width(utf8({&letter, 1}));
  if (columns == 0) return 0;
  const bool is_hebrew_or_arabic = letter >= 0x590 && letter < 0x780;
  const bool is_emoji = letter >= 0x1f000 && letter < 0x20000;
  if (is_hebrew_or_arabic) return 620;
  if (is_emoji) return 1250;
  return columns == 2 ? 1000 : 800;
}

std::size_t letters_within(std::u32string_view letters, Font font, double width) {
  std::size_t count = 0;
  for (int used = 0; count < letters.size(); ++count) {
    used += letter_width(letters[count], font.bold);
    if (used * font.size / 1000 + static_cast<double>(count) * font.spacing * font.size > width + 1e-6) break;
  }
  return count;
}

void break_paragraph(std::u32string_view rest, Font font, double width, Words& lines) {
  do {
    std::size_t count = std::max<std::size_t>(1, letters_within(rest, font, width));
    const std::size_t space = count < rest.size() ? rest.rfind(U' ', count) : 0;
    if (space != 0 && space != std::u32string_view::npos) count = space;
    lines.push_back(utf8(rest.substr(0, count)));
    rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(U' ', count)));
  } while (!rest.empty());
}

}  // namespace

std::string drawable(std::string_view text) {
  if (is_plain_ascii(text)) return std::string(text);
  return replaced(replaced(printable(text), "\n", " "), "\t", " ");
}

double text_width(std::string_view text, Font font) {
  std::int64_t width = 0;
  int gaps = -1;
  const auto add = [&](char32_t letter) {
    width += letter_width(letter, font.bold);
    ++gaps;
  };
  if (is_plain_ascii(text)) {
    for (const char letter : text) add(static_cast<unsigned char>(letter));
  } else {
    for (const char32_t letter : code_points(drawable(text))) add(letter);
  }
  return static_cast<double>(width) * font.size / 1000 + std::max(gaps, 0) * font.spacing * font.size;
}

Text spaced(Text text) {
  const auto takes_spacing = [](char32_t letter) {
    const bool is_combining = letter >= 0x300 && letter < 0x370;
    const bool is_punctuation = letter >= 0x2010 && letter < 0x2028;
    return (letter < 0x530 && !is_combining) || is_punctuation;
  };
  if (!std::ranges::all_of(code_points(text.text), takes_spacing)) text.font.spacing = 0;
  return text;
}

Box box_of(const Text& text) {
  const double width = text_width(text.text, text.font);
  const double left = text.at.x - width * static_cast<int>(text.align) / 2;
  return {left, text.at.y - letter_ascent * text.font.size, left + width, text.at.y + letter_descent * text.font.size};
}

std::string cut_to_fit(std::string_view text, Font font, double width) {
  if (text_width(text, font) <= width + 1e-6) return std::string(text);
  const std::u32string letters = code_points(drawable(text));
  const std::string kept =
      utf8(letters.substr(0, letters_within(letters, font, width - text_width("…", font) - font.spacing * font.size)));
  return std::string(trimmed(kept)) + "…";
}

Text shrunk_to_fit(Text text, double width, double least_size) {
  const double natural = text_width(text.text, text.font);
  if (natural <= width) return text;
  text.font.size = std::max(least_size, std::floor(2 * text.font.size * width / natural) / 2);
  text.text = cut_to_fit(text.text, text.font, width);
  return text;
}

Words lines_to_fit(std::string_view text, Font font, double width) {
  Words lines;
  for (const std::string_view paragraph : split(text, '\n')) {
    break_paragraph(code_points(drawable(paragraph)), font, width, lines);
  }
  return lines;
}

}  // namespace starlane::render
