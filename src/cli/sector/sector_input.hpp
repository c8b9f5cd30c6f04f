#pragma once

#include <memory>
#include <optional>
#include <string>

#include "document/text_file.hpp"
#include "sector/marks.hpp"
#include "sector/region.hpp"

namespace starlane::cli {

/// A sector file, or a save whose map is wanted.
struct SectorSource {
  /// "-" is standard input.
  std::string path;
  /// If set, the GM's secrets are left out.
  bool for_players = false;

  auto operator<=>(const SectorSource&) const = default;
};

/// A sector, and what a campaign has drawn over it if it came from a save.
struct MarkedSector {
  Region region;
  MapMarks marks;
};

Region read_sector(const SectorSource& source);
MarkedSector read_marked_sector(const SectorSource& source);
/// Keeps the sector between the lines of a `batch`, and reads it again only when its file has changed.
std::shared_ptr<const Region> shared_sector(const SectorSource& source);

/// The sector file within a save, or else the file itself, for a command that will change it. A file in another
/// program's format is refused.
TextFile sector_file_in(TextFile file);
/// The save's bytes with another sector file in it. It is refused if the campaign could not go on with that map.
std::string save_with_sector(const TextFile& save_file, std::string sector);

struct ChosenSystem {
  /// Null for a bare profile.
  std::shared_ptr<const Region> region;
  System system;
};

/// Tries an id, its last part, a profile, and then a name. An empty hex is refused.
ChosenSystem choose_system(const std::optional<SectorSource>& source, const std::string& typed);

/// A word for each system's name and one for its id, for completion.
Words system_words(const std::optional<SectorSource>& source);

}  // namespace starlane::cli
