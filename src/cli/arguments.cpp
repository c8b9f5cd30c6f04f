#include "cli/arguments.hpp"

#include <cstdlib>

namespace starlane::cli {

std::optional<std::string> Arguments::text(std::string_view flag) const {
  const auto found = given.find(flag);
  if (found == given.end() || found->second.empty()) return std::nullopt;
  return found->second.back();
}

Words Arguments::all(std::string_view flag) const {
  const auto found = given.find(flag);
  return found == given.end() ? Words{} : found->second;
}

std::optional<int> Arguments::number(std::string_view flag, int least, int most) const {
  const auto typed = text(flag);
  if (!typed) return std::nullopt;
  const auto number = parse_integer(replaced(*typed, "−", "-"));
  if (!number || *number < least || *number > most) {
    throw BadInput(formatted("--{} takes a whole number from {} to {}, not '{}'", flag, with_thousands(least),
                             with_thousands(most), *typed));
  }
  return static_cast<int>(*number);
}

void Arguments::refuse(const Words& flags, std::string_view why) const {
  for (const std::string& flag : flags) {
    if (has(flag)) throw BadInput(formatted("--{} {}", flag, why));
  }
}

std::optional<std::string> environment(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

}  // namespace starlane::cli
