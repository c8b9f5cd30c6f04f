#pragma once

#include "sector/region.hpp"

// Version 3 of the sector file adds the grid and the data of a map that came from another program. As with version 2,
// these keys are taken from the extras once the rest has been read.

namespace starlane {

inline constexpr int imported_version = 3;

/// Moves the keys of version 3 from the extras to their fields. The grid must have been read already.
void read_imported_keys(Region& region);
/// Whether the region has anything that needs version 3.
bool has_imported_keys(const Region& region);
/// Adds `traveller` or `swn` to a system's entry, if the system has such data.
void add_imported_keys(Node& entry, const ImportedWorld& world);

}  // namespace starlane
