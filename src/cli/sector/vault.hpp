#pragma once

#include <map>
#include <set>
#include <string>

#include "document/node.hpp"

namespace starlane::cli {

/// A folder of notes that the GM also writes in. Each part that an export wrote carries a checksum, so the next export
/// can tell whether it is still its own to replace.
class Vault {
 public:
  /// Finds the notes of earlier exports of this region, wherever in the folder the GM has moved them.
  Vault(std::string folder, std::string region_code);

  /// Settles which file the note or picture with this key has, and gives the name by which to link to it.
  /// `title` is any text; `distinction` is added to it if another file has that name.
  std::string claim(const std::string& key, std::string_view subfolder, std::string_view title,
                    std::string_view distinction, std::string_view extension = ".md");

  void write_note(const std::string& key, const Node& properties, const std::string& body);
  void write_picture(const std::string& key, const std::string& svg);

  /// Clears away what earlier exports wrote and this one did not, and reports what it had to leave.
  /// An export `for_players` also reports every note in which someone has written.
  void finish(bool for_players);

 private:
  /// A file of an earlier export.
  struct Earlier {
    std::string path;
    /// Whether the GM has neither written in it nor moved it.
    bool is_untouched = false;
  };

  std::string owned(const std::string& key) const;
  void put(const std::string& path, const std::string& text);

  std::string folder_;
  std::string region_code_;
  std::map<std::string, Earlier> earlier_;
  std::map<std::string, std::string> paths_;
  /// File names in the form in which a file system may compare them.
  std::set<std::string> names_;
  Words left_alone_;
};

}  // namespace starlane::cli
