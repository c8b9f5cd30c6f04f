#include "core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>

namespace starlane {
namespace {

constexpr std::string_view white_space = " \t\r\n\f\v";
constexpr std::string_view no_break_space = "\u00a0";

}  // namespace

std::string formatted_from(fmt::string_view pattern, fmt::format_args arguments) {
  return fmt::vformat(pattern, arguments);
}

std::string_view trimmed(std::string_view text) {
  while (!text.empty()) {
    if (white_space.find(text.front()) != std::string_view::npos) {
      text.remove_prefix(1);
    } else if (white_space.find(text.back()) != std::string_view::npos) {
      text.remove_suffix(1);
    } else if (text.starts_with(no_break_space)) {
      text.remove_prefix(no_break_space.size());
    } else if (text.ends_with(no_break_space)) {
      text.remove_suffix(no_break_space.size());
    } else {
      break;
    }
  }
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

Words words_of(std::string_view text) {
  Words words;
  for (std::size_t start = text.find_first_not_of(white_space); start != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(white_space, start);
    words.emplace_back(text.substr(start, end - start));
    start = text.find_first_not_of(white_space, end);
  }
  return words;
}

bool has_word(const Words& words, std::string_view word) { return std::ranges::find(words, word) != words.end(); }

std::string joined(const Words& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (&part != &parts.front()) text += separator;
    text += part;
  }
  return text;
}

std::string listed(const Words& parts, std::string_view last_word) {
  if (parts.size() < 2) return joined(parts);
  return formatted("{} {} {}", joined({parts.begin(), parts.end() - 1}, ", "), last_word, parts.back());
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = text.find(from); !from.empty() && at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter + ('a' - 'A'));
  }
  return result;
}

std::string with_article(std::string_view term) {
  const auto starts_with_any = [start = lower_case(term.substr(0, 6))](std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [&](std::string_view one) { return start.starts_with(one); });
  };
  // The article follows the sound, which these words spell with a misleading first letter.
  const bool sounds_like_a_consonant =
      starts_with_any({"unio", "unit", "univ", "uniq", "unif", "use", "usu", "util", "uran", "eu", "one-"});
  const bool starts_with_a_vowel =
      term.find_first_of("AEIOUaeiou") == 0 || starts_with_any({"hour", "hones", "hono", "heir"});
  return (starts_with_a_vowel && !sounds_like_a_consonant ? "an " : "a ") + std::string(term);
}

std::string counted_in_words(std::int64_t count, std::string_view singular, std::string_view plural) {
  constexpr std::array<std::string_view, 13> numbers{"no",    "one",   "two",  "three", "four",   "five",  "six",
                                                     "seven", "eight", "nine", "ten",   "eleven", "twelve"};
  std::string number = count >= 0 && count < std::ssize(numbers)
                           ? std::string(numbers.at(static_cast<std::size_t>(count)))
                           : with_thousands(count);
  if (singular.empty()) return number;
  if (count == 1 || !plural.empty()) return formatted("{} {}", number, count == 1 ? singular : plural);
  return formatted("{} {}s", number, singular);
}

std::string counted(std::int64_t count, std::string_view singular, std::string_view plural) {
  if (count == 1) return formatted("1 {}", singular);
  if (plural.empty()) return formatted("{} {}s", with_thousands(count), singular);
  return formatted("{} {}", with_thousands(count), plural);
}

std::string with_thousands(std::int64_t number) {
  std::string digits = std::to_string(number);
  const std::size_t sign = number < 0 ? 1 : 0;
  for (std::size_t end = digits.size(); end > sign + 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

std::string percent(double chance) {
  // Sums of exact chances miss 1 by a rounding error.
  if (chance >= 1 - 1e-12) return "100%";
  if (chance <= 0) return "0%";
  if (chance < 0.0005) return "<0.1%";
  if (chance >= 0.9995) return ">99.9%";
  return replaced(formatted("{:.1f}%", chance * 100), ".0%", "%");
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return number;
}

std::optional<double> parse_real(std::string_view text) {
  if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return std::nullopt;
  // Apple's library has no from_chars for doubles. strtod is safe because the numeric locale is never set.
  const std::string terminated(text);
  char* end = nullptr;
  const double number = std::strtod(terminated.c_str(), &end);
  if (*end != '\0' || !std::isfinite(number)) return std::nullopt;
  return number;
}

}  // namespace starlane
