#pragma once

#include <string>

#include "sector/region.hpp"

namespace starlane::cli {

/// Writes a note for each sector, subsector, system and polity, and the maps. A system's detail is included if it is
/// stored or `with_detail`.
void export_to_obsidian(const Region& region, const std::string& folder, bool with_detail);

}  // namespace starlane::cli
