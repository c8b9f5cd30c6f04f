#pragma once

#include "engine/journal.hpp"

namespace starlane {

/// Entries that share a session and a scene. They point into the journal.
struct JournalScene {
  struct Entry {
    const JournalEntry& entry;
    bool is_undone = false;
  };

  int session = 0;
  bool opens_session = false;
  std::string title;
  std::vector<Entry> entries;
};

std::vector<JournalScene> scenes_of(const Journal& journal);

}  // namespace starlane
