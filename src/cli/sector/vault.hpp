#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "cli/sector/vault_owner.hpp"
#include "core/files.hpp"
#include "document/node.hpp"

namespace starlane::cli {

/// A note or a picture that an export is going to write.
struct PlannedNote {
  std::string key;
  /// The folder for a new file; empty for the top of the vault.
  std::string subfolder;
  /// Any text, from which the file's name is made.
  std::string title;
  /// Added to the title if another file has that name.
  std::string suffix;
  NoteSubject subject;
  std::string extension = ".md";
  /// An optional note is written only if the vault has it already.
  bool is_optional = false;
};

/// A folder of notes that the GM also writes in, and that other sectors may share. Each part that an export wrote
/// carries a checksum, so the next export replaces it only if the GM has not edited it.
class Vault {
 public:
  /// Finds the notes of earlier exports, wherever in the folder the GM has moved them. Of those that are this
  /// sector's, it renames the ones whose titles have changed and removes the ones that are not planned.
  Vault(std::string folder, std::string_view region_code, const std::vector<PlannedNote>& planned);

  /// Whether the note is to be written. Writing any other does nothing.
  bool has(const std::string& key) const { return targets_.contains(key); }
  /// "[[Osk]]", or just "Osk" if the note is left out.
  std::string link(const std::string& key) const;

  void write_note(const std::string& key, const Node& properties, const std::string& body);
  void write_picture(const std::string& key, const std::string& svg);

  /// Says what was removed, renamed or skipped. With `for_players` it does not name removed files, which may be secret,
  /// and it names every note that was edited.
  void report(bool for_players) const;

 private:
  /// Where a planned note goes, and what its mark will say.
  struct Target {
    std::string path;
    std::string path_sum;
    NoteSubject subject;
    /// Whether an earlier export's note is there.
    bool exists = false;
  };

  std::string full_path(const std::string& path) const { return folder_ + "/" + path; }
  void scan();
  void remove_obsolete(const FoundNotes& obsolete);
  void choose_paths(const std::vector<PlannedNote>& planned, const Ownership& ownership);
  std::string take_free_name(const PlannedNote& note);
  void rename_notes(const Ownership& ownership);
  /// Writes the file, and keeps whatever the GM wrote in the one that is there.
  void update(MarkedFile fresh, bool is_picture);

  std::string folder_;
  /// Without it, two exports at once could give their notes the same names.
  std::optional<FolderLock> lock_;
  std::vector<FoundNote> found_;
  std::string owner_;
  std::map<std::string, Target> targets_;
  /// The titles of the optional notes that are left out, by key.
  std::map<std::string, std::string> left_out_;
  /// The names of the vault's files, case-folded because some file systems ignore case.
  std::multiset<std::string> names_;
  bool has_other_sector_with_code_ = false;
  Words removed_;
  Words renamed_;
  Words kept_obsolete_;
  Words skipped_;
};

}  // namespace starlane::cli
