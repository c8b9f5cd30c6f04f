#pragma once

#include <algorithm>

#include "document/node.hpp"

namespace starlane {

/// Takes the keys of one entry out of its extras, so that those which remain are the GM's own.
class KeyTaker {
 public:
  explicit KeyTaker(std::vector<Node>& extras) : extras_(extras) {}

  /// Returns null if the key is absent.
  Node take(std::string_view key) {
    const auto is_it = [&](const Node& extra) {
      return extra.key().size() == key.size() && lower_case(extra.key()) == key;
    };
    const auto found = std::ranges::find_if(extras_, is_it);
    if (found == extras_.end()) return {};
    Node value = std::move(*found);
    extras_.erase(found);
    if (const auto twin = std::ranges::find_if(extras_, is_it); twin != extras_.end())
      twin->fail(formatted("'{}' is given twice", key));
    return value;
  }

  std::string text(std::string_view key) {
    const Node value = take(key);
    return value.is_null() ? "" : value.as_text();
  }

  bool flag(std::string_view key) {
    const Node value = take(key);
    return !value.is_null() && value.as_bool();
  }

  void notes_of(auto& item) {
    item.notes = text("notes");
    item.secret = text("secret");
    item.hidden = flag("hidden");
  }

 private:
  std::vector<Node>& extras_;
};

}  // namespace starlane
