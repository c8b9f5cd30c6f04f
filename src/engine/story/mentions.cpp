#include "engine/story/mentions.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/suggest.hpp"
#include "core/unicode.hpp"

namespace starlane {
namespace {

bool is_part_of_a_word(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9');
}

}  // namespace

std::vector<std::size_t> names_meant(const Words& names, std::string_view typed, std::string_view what) {
  const auto matching = [&](const auto& matches) {
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < names.size(); ++index) {
      if (matches(names[index])) found.push_back(index);
    }
    return found;
  };
  const std::string whole = folded(trimmed(typed));
  const std::string words = slug(typed);
  auto found = matching([&](const std::string& name) { return folded(name) == whole; });
  if (!found.empty()) return found;
  if (!words.empty()) found = matching([&](const std::string& name) { return slug(name) == words; });
  if (!found.empty()) return found;
  if (!words.empty())
    found =
        matching([&](const std::string& name) { return mentions(slug(name), words) || mentions(folded(name), whole); });
  if (found.empty()) throw BadInput(unknown_word(what, typed, names));
  // "Ines" means Ines Okoro, and not the job for Ines Okoro.
  const std::size_t shortest = std::ranges::min(found, {}, [&](std::size_t index) { return names[index].size(); });
  if (std::ranges::all_of(found, [&](std::size_t index) { return mentions(names[index], names[shortest]); }))
    return matching([&](const std::string& name) { return name == names[shortest]; });

  constexpr std::size_t most_named = 6;
  Words meant;
  for (const std::size_t index : found) meant.push_back(formatted("'{}'", names[index]));
  if (meant.size() > most_named) {
    meant.resize(most_named);
    meant.push_back(formatted("{} more", found.size() - most_named));
  }
  throw BadInput(formatted("'{}' could be {}; type more of the name", typed, listed(meant, "or")));
}

bool mentions(std::string_view text, std::string_view name) {
  if (name.empty()) return false;
  for (std::size_t at = text.find(name); at != std::string_view::npos; at = text.find(name, at + 1)) {
    const std::size_t end = at + name.size();
    if ((at == 0 || !is_part_of_a_word(text[at - 1])) && (end == text.size() || !is_part_of_a_word(text[end])))
      return true;
  }
  return false;
}

}  // namespace starlane
