#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/text.hpp"

namespace starlane::cli {

/// The words that may follow those already typed.
using Completer = std::function<Words(const Words& before)>;

struct Completion {
  /// What can be added to the line for certain.
  std::string addition;
  Words matches;
};

/// Completes the last word of the last command of a line.
Completion complete_line(std::string_view typed, const Completer& completer);

}  // namespace starlane::cli
