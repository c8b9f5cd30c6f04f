#pragma once

#include <algorithm>
#include <string_view>

#include "core/error.hpp"
#include "core/unicode.hpp"

namespace starlane {

/// Finds a person, a thread or the like by its name, which may also be typed as one word, as completion offers it:
/// ines-okoro. Returns `end` if there is none.
auto find_named_entry(auto& items, std::string_view typed) {
  const std::string wanted = folded(trimmed(typed));
  const auto found = std::ranges::find_if(items, [&](const auto& item) { return folded(item.name) == wanted; });
  if (found != items.end() || wanted.empty()) return found;
  const auto has_that_slug = [&](const auto& item) { return slug(item.name) == wanted; };
  if (std::ranges::count_if(items, has_that_slug) > 1)
    throw BadInput(formatted("'{}' could be more than one name; type the name as it is written", typed));
  return std::ranges::find_if(items, has_that_slug);
}

}  // namespace starlane
