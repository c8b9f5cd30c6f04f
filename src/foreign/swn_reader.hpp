#pragma once

#include "document/text_file.hpp"
#include "sector/region.hpp"

// The JSON that Sectors Without Number exports. It has a map of entities by id for each kind, and each entity names its
// parent.

namespace starlane {

/// Tells such JSON from a sector file of ours without parsing it.
bool is_swn_export(std::string_view json);
Region read_swn_export(const TextFile& file, const Warn& warn);

}  // namespace starlane
