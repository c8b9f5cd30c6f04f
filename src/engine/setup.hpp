#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/game.hpp"

namespace starlane {

inline Words values_of(const Setup& setup, std::string_view flag) {
  const auto found = setup.find(flag);
  return found != setup.end() ? found->second : Words{};
}

/// The value of a flag that does not repeat, trimmed. A blank one is bad input.
inline std::optional<std::string> value_of(const Setup& setup, std::string_view flag) {
  const Words values = values_of(setup, flag);
  if (values.empty()) return std::nullopt;
  if (trimmed(values.back()).empty()) throw BadInput(formatted("--{} cannot be blank", flag));
  return std::string(trimmed(values.back()));
}

}  // namespace starlane
