#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "sector/editing/assignment.hpp"
#include "sector/region.hpp"

namespace starlane {

/// The kinds of thing that a player keeps.
enum class StoryKind { person, thread, counter };
constexpr auto enum_ids(StoryKind /*tag*/) { return ids("person", "thread", "counter"); }

/// Adds or changes a person or a thread.
struct EntryEdit {
  StoryKind kind = StoryKind::person;
  std::string name;
  std::vector<Assignment> assignments;
};
struct CounterEdit {
  std::string name;
  std::int64_t amount = 0;
  /// Whether the amount is added to the value, in place of replacing it.
  bool is_relative = false;
};
/// Keeps the last thing that was rolled. Without a kind or a name, the roll suggests them.
struct KeepRolled {
  std::optional<StoryKind> kind;
  std::string name;
};
struct CloseThread {
  std::string name;
  std::string outcome;
};
/// Removes something without making it part of the story.
struct Forget {
  std::optional<StoryKind> kind;
  std::string name;
};

/// A change to the player's people, threads or counters.
struct StoryRequest {
  std::variant<EntryEdit, CounterEdit, KeepRolled, CloseThread, Forget> change;
  /// The players can neither change nor learn of what is hidden from them.
  Audience audience = Audience::gm;
};

}  // namespace starlane
