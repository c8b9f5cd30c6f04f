#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace starlane {

using Words = std::vector<std::string>;
/// The maximum count of something that has no maximum.
inline constexpr std::size_t no_limit = static_cast<std::size_t>(-1);

std::string formatted_from(fmt::string_view pattern, fmt::format_args arguments);

/// `fmt::format`, with the library's code compiled once instead of in every file.
template <class... Arguments>
std::string formatted(fmt::format_string<const Arguments&...> pattern, const Arguments&... arguments) {
  return formatted_from(pattern, fmt::make_format_args(arguments...));
}

/// Removes white space, including no-break spaces, from both ends.
std::string_view trimmed(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
Words words_of(std::string_view text);
bool has_word(const Words& words, std::string_view word);
std::string joined(const Words& parts, std::string_view separator = " ");
/// Joins words as "a, b and c".
std::string listed(const Words& parts, std::string_view last_word = "and");
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

/// Changes ASCII letters only, so it suits keywords. Compare names with `folded`.
std::string lower_case(std::string_view text);
/// These two work in any alphabet.
std::string upper_case(std::string_view text);
std::string capitalised(std::string_view text);

/// Puts "a" or "an" before a term, judging by its first letter alone: "an Explorer".
std::string with_article(std::string_view term);
/// "1 slot", "3 slots". An irregular plural is given in full.
std::string counted(std::int64_t count, std::string_view singular, std::string_view plural = {});
/// The same with a number of up to twelve spelt out, as in "three slots". Without a noun it gives only the number.
std::string counted_in_words(std::int64_t count, std::string_view singular = {}, std::string_view plural = {});
std::string with_thousands(std::int64_t number);
/// A chance from 0 to 1 as "41.7%", never rounded to a false 0% or 100%.
std::string percent(double chance);

/// Parses all of `text` as a decimal number, which may have a sign.
std::optional<std::int64_t> parse_integer(std::string_view text);
std::optional<double> parse_real(std::string_view text);

}  // namespace starlane
