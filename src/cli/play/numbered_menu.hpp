#pragma once

#include <map>
#include <optional>

#include "engine/play.hpp"

namespace starlane::cli {

/// The prompt's menu. Within one scene a move keeps its number, and no number passes to another move.
class NumberedMenu {
 public:
  /// Brings the menu up to date, and returns what the player has not seen: nothing, the rows that are new, or all of
  /// it.
  Page update(const Play& play, bool shows_all);

  /// The move that has this number. A number that is not on the menu is bad input.
  const Words& move_numbered(std::int64_t number) const;

 private:
  struct Item {
    Words words;
    std::string summary;

    bool operator==(const Item&) const = default;
  };

  std::int64_t number_for(const Words& words);

  std::string scene_;
  /// Every move that has had a number in this scene, in order and without its amount.
  std::vector<Words> numbered_;
  std::map<std::int64_t, Item> items_;
};

}  // namespace starlane::cli
