#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/game.hpp"

namespace starlane {

/// One of a game's views, and the words that call it up. `Subject` is what each of them looks at.
template <class... Subject>
struct NamedView {
  std::string_view name;
  /// As in `Verb`. A view without any takes no words after its name.
  std::string_view operands;
  std::string_view summary;
  Report (*show)(const Subject&..., const Words& operands);
};

std::vector<Verb> verbs_of_views(const auto& views) {
  std::vector<Verb> verbs;
  for (const auto& view : views) {
    verbs.push_back({Verb::Kind::view, std::string(view.name), std::string(view.operands), std::string(view.summary)});
  }
  return verbs;
}

/// Answers `Campaign::view` with the view that the first word names.
Report show_named_view(const auto& views, const Words& words, const auto&... subject) {
  for (const auto& view : views) {
    if (view.name != words.front()) continue;
    if (view.operands.empty() && words.size() > 1) throw BadInput(formatted("expected '{}' alone", view.name));
    return view.show(subject..., {words.begin() + 1, words.end()});
  }
  throw BadInput(formatted("unknown view '{}'", words.front()));
}

}  // namespace starlane
