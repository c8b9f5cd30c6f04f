#pragma once

#include <optional>
#include <string>

#include "sector/imported/imported_world.hpp"

// Traveller's codes. Numbers are written as one character each, 0 to 9 and then the letters without I and O.

namespace starlane {

/// A Universal World Profile, such as B564500-B. Any part may be unknown.
struct Uwp {
  std::optional<char> port;
  std::optional<int> size;
  std::optional<int> atmosphere;
  std::optional<int> water;
  /// The power of ten.
  std::optional<int> population;
  std::optional<int> government;
  std::optional<int> law;
  std::optional<int> tech;
};

/// X and ? stand for a number that is not known.
std::optional<int> value_of_digit(char digit);
char digit_of(std::optional<int> value);

std::optional<Uwp> parse_uwp(std::string_view text);
std::string to_string(const Uwp& uwp);
std::string not_a_uwp_message(std::string_view text);
/// Every part is unknown if the world has no UWP.
Uwp uwp_of(const TravellerWorld& world);

/// The numbers of the PBG field.
struct Pbg {
  std::optional<int> multiplier;
  std::optional<int> belts;
  std::optional<int> giants;
};

Pbg pbg_of(const TravellerWorld& world);
/// How many people live there, up to a trillion.
std::optional<std::int64_t> people_of(const TravellerWorld& world);
/// The field, or nothing if it is only dashes, which is how a file says "none".
std::string_view given_text(const TravellerWorld& world, TravellerField field);
/// Splits the remarks at spaces, except within brackets.
Words remarks_of(const TravellerWorld& world);
/// The remark without its argument: "Rs" for RsA, "O" for O:1304, and "homeworld" for the name of a species.
std::string remark_code(std::string_view remark);

}  // namespace starlane
