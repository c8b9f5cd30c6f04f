#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "core/enums.hpp"
#include "core/text.hpp"

namespace starlane::cli {

/// A parsed command line. Flags go by their long names, without dashes.
struct Arguments {
  Words operands;
  std::map<std::string, Words, std::less<>> given;

  bool has(std::string_view flag) const { return given.contains(flag); }
  std::optional<std::string> text(std::string_view flag) const;
  Words all(std::string_view flag) const;
  std::optional<int> number(std::string_view flag, int least, int most) const;
  /// Bad usage if any of these is given, since it would be ignored. `why` follows the flag: "goes with --plot".
  void refuse(const Words& flags, std::string_view why) const;

  template <NamedEnum E>
  std::optional<E> choice(std::string_view flag) const {
    const auto typed = text(flag);
    return typed ? std::optional(parse_enum<E>(*typed, formatted("--{}", flag))) : std::nullopt;
  }
};

/// The variable's value, unless it is unset or empty.
std::optional<std::string> environment(const char* name);

}  // namespace starlane::cli
