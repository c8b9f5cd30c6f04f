#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "core/suggest.hpp"
#include "core/unicode.hpp"

// Finds a character or a ship in a list, by what the player typed.

namespace starlane::opend6 {

inline constexpr std::size_t most_named = 40;

/// Whether a command could refer to this name, and a line of the screen could hold it.
inline bool is_usable_name(std::string_view name) {
  constexpr std::size_t longest = 120;
  const auto is_forbidden = [](unsigned char byte) { return byte < ' ' || byte == '='; };
  return !slug(name).empty() && name.size() <= longest && std::ranges::none_of(name, is_forbidden);
}

Words names_in(const auto& list) {
  Words names;
  for (const auto& each : list) names.push_back(each.name);
  return names;
}

/// The whole name that was typed, or the only one that has the typed words in it. It is empty if there is none.
inline std::string matching_name(const Words& names, std::string_view typed) {
  const std::string wanted = '-' + slug(typed) + '-';
  Words matches;
  for (const std::string& name : names) {
    const std::string words = '-' + slug(name) + '-';
    if (words == wanted) return name;
    if (words.find(wanted) != std::string::npos) matches.push_back(name);
  }
  if (matches.size() > 1) throw BadInput(formatted("'{}' could be {}", typed, listed(matches, "or")));
  return matches.empty() ? "" : matches.front();
}

/// Null unless an entry has just this name.
auto* entry_named(auto& list, std::string_view name) {
  const auto found = std::ranges::find_if(list, [&](const auto& each) { return each.name == name; });
  return found == list.end() ? nullptr : &*found;
}

/// Like `matching_name`, but no match is bad input. `what` names the kind: "ship".
inline std::string required_name(const Words& names, std::string_view typed, std::string_view what) {
  std::string name = matching_name(names, typed);
  if (!name.empty()) return name;
  throw BadInput(names.empty() ? formatted("there is no {} called '{}'", what, typed)
                               : unknown_word(what, typed, names));
}

}  // namespace starlane::opend6
