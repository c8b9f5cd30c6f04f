#pragma once

#include "document/text_file.hpp"
#include "generators/profile.hpp"
#include "sector/imported/conversion.hpp"
#include "sector/region_builder.hpp"

namespace starlane {

/// The steps that the readers of all foreign formats share.
class ImportBuilder {
 public:
  ImportBuilder(const TextFile& file, SectorGrid grid, const Warn& warn);

  Region& region() { return builder_.region(); }

  /// Systems go into the sector that was started last. One without a name is called after the file.
  void start_sector(Sector sector, std::optional<Hex> position = {});
  /// `system.hex` is counted within the sector. A second system in one hex is left out, with a warning.
  void add_system(System system, std::string_view polity, SourceLocation location);
  /// Call once, after the last system. A file with none is bad input.
  void place_systems();

  /// Steps 1 to 7 of a profile. A field that no rule gives is rolled, in the same way each time for that system.
  Profile profile_for(const System& system, const Conversion& conversion, const WorldTraits& traits);

 private:
  SourceLocation file_;
  SectorGrid grid_;
  const Warn& warn_;
  RegionBuilder builder_;
  /// The line of the system in each hex of the last sector.
  std::map<Hex, int> lines_;
  Rulebook rulebook_;
  /// Most files need no dice, and so need not wait for the tables to be read.
  std::optional<ProfileRules> rules_;
};

/// Reads a hex as a spreadsheet may have left it, without its leading zero. Returns the hex within its sector, or why
/// it is not one.
std::variant<Hex, std::string> read_hex_cell(std::string_view cell, SectorGrid grid);
void warn_of_lost_line(const Warn& warn, SourceLocation location, std::string_view cause);
/// The smallest block of subsectors that holds all those given.
std::bitset<16> block_around(std::bitset<16> subsectors);

}  // namespace starlane
