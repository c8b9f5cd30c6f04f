#pragma once

#include "sector/region.hpp"

namespace starlane {

struct TravellerFiles {
  /// The worlds, as T5 tab-delimited text.
  std::string table;
  std::string metadata_xml;
};

/// Writes one sector of the region for Traveller Map. It warns if the hexes get other numbers, and of what is left out.
TravellerFiles traveller_files(const Region& region, const Sector& sector, const Warn& warn);

}  // namespace starlane
