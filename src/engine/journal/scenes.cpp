#include "engine/journal/scenes.hpp"

namespace starlane {

std::vector<JournalScene> scenes_of(const Journal& journal) {
  using enum JournalEntry::Kind;
  const std::vector<bool> undone = undone_entries(journal);
  std::vector<JournalScene> scenes;
  for (std::size_t index = 0; index < journal.size(); ++index) {
    const JournalEntry& entry = journal[index];
    const bool opens_session = scenes.empty() || scenes.back().session != entry.session;
    const bool carries_on = entry.kind == answer || entry.kind == undo || entry.kind == undo_answer;
    if (opens_session || (!carries_on && scenes.back().title != entry.scene))
      scenes.push_back({entry.session, opens_session, entry.scene, {}});
    scenes.back().entries.push_back({entry, undone[index]});
  }
  return scenes;
}

}  // namespace starlane
