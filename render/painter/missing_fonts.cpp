#include "render/painter/missing_fonts.hpp"

#include <glib.h>

#include <algorithm>

#include "core/unicode.hpp"

namespace starlane::render {
namespace {

std::string font_advice(char32_t letter) {
  const auto install = [](std::string_view letters, std::string_view package) {
    return formatted("install a font for {}, such as Debian's {}", letters, package);
  };
  if (g_unichar_type(letter) == G_UNICODE_PRIVATE_USE || g_unichar_isdefined(letter) == 0)
    return "Unicode does not define them, so only the font that they were typed in has them";
  const GUnicodeScript script = g_unichar_get_script(letter);
  const bool is_wide = g_unichar_iswide(letter) != 0;
  const bool is_east_asian = script == G_UNICODE_SCRIPT_HAN || script == G_UNICODE_SCRIPT_HIRAGANA ||
                             script == G_UNICODE_SCRIPT_KATAKANA || script == G_UNICODE_SCRIPT_HANGUL ||
                             script == G_UNICODE_SCRIPT_BOPOMOFO;
  // Emoji, and the punctuation that those scripts share, belong to no script.
  const bool is_shared = script == G_UNICODE_SCRIPT_COMMON || script == G_UNICODE_SCRIPT_INHERITED;
  const bool is_emoji = is_shared && ((letter >= 0x1f000 && letter < 0x20000) || (is_wide && letter < 0x2e80));
  if (is_emoji) return install("emoji", "fonts-noto-color-emoji");
  if (is_east_asian || (is_shared && is_wide)) return install("Chinese, Japanese and Korean", "fonts-noto-cjk");
  return install("that script", "fonts-noto-core or fonts-noto-extra");
}

}  // namespace

void MissingFonts::add(const std::string& text, const std::set<char32_t>& missing) {
  for (const std::string_view word : split(text, ' ')) {
    std::map<std::string, std::u32string> letters_by_advice;
    for (const char32_t letter : code_points(word)) {
      if (missing.contains(letter)) letters_by_advice[font_advice(letter)] += letter;
    }
    for (const auto& [advice, letters] : letters_by_advice) words_[advice].insert(shortened(utf8(letters), 40));
  }
}

Words MissingFonts::warnings() const {
  constexpr std::size_t most_named = 3;
  Words lines;
  for (const auto& [advice, words] : words_) {
    Words named;
    for (const std::string& word : words) {
      if (named.size() < most_named) named.push_back(formatted("'{}'", word));
    }
    if (words.size() > most_named) named.push_back(formatted("{} more", words.size() - most_named));
    lines.push_back(
        formatted("no installed font has the letters {}, so they were left out; {}", listed(named), advice));
  }
  return lines;
}

}  // namespace starlane::render
