#include "render/canvas/colour.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/text.hpp"

namespace starlane::render {

Colour Colour::faded(double opacity) const {
  return {red, green, blue, static_cast<std::uint8_t>(std::lround(alpha * std::min(opacity, 1.0)))};
}

std::optional<Colour> parse_colour(std::string_view text) {
  if (!text.starts_with('#')) return std::nullopt;
  std::string digits(text.substr(1));
  if (digits.size() == 3) digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
  if (digits.size() == 6) digits += "ff";
  std::uint32_t value = 0;
  const char* end = digits.data() + digits.size();
  if (digits.size() != 8 || std::from_chars(digits.data(), end, value, 16).ptr != end) return std::nullopt;
  const auto byte = [&](int shift) { return static_cast<std::uint8_t>(value >> shift); };
  return Colour{byte(24), byte(16), byte(8), byte(0)};
}

std::string to_string(Colour colour) { return formatted("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue); }

}  // namespace starlane::render
