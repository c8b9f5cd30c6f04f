#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/output.hpp"
#include "sector/editing/changes.hpp"

namespace starlane::cli {

struct EditTarget {
  /// A sector file or a save. "-" is standard input.
  std::string path;
  /// Where the result goes, if not back into that file.
  std::optional<std::string> output = {};
  bool is_dry_run = false;
  /// An edit that asks a person for dice could wait for long, so it takes the lock only to save.
  bool asks_a_person = false;
};

/// One change to a sector file, which keeps its comments and can be undone. It locks the file, so that when two edits
/// run at once the second reads what the first wrote.
class SectorEdit {
 public:
  explicit SectorEdit(EditTarget target);

  const Region& before() const { return before_; }
  /// The region to change.
  Region& after() { return after_; }
  bool prints_the_sector() const { return output_ == "-" && !target_.is_dry_run; }
  bool edits_a_save() const { return save_.has_value(); }
  bool is_in_place() const { return is_in_place_; }

  /// Works out the new file, and returns what changed. It is refused if the file cannot hold the change.
  const std::vector<Change>& prepare();
  /// Writes what `prepare` made. The history records the edit as `command`.
  void save(const Words& command);

 private:
  EditTarget target_;
  std::string output_;
  bool is_in_place_;
  std::optional<FolderLock> lock_;
  std::string bytes_;
  std::optional<TextFile> save_;
  TextFile file_;
  Node document_;
  Region before_;
  Region after_;
  std::vector<Change> changes_;
  std::string patched_;
};

}  // namespace starlane::cli
