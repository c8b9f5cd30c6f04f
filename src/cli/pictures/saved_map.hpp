#pragma once

#include <string>

#include "sector/marks.hpp"
#include "sector/region.hpp"

namespace starlane::cli {

/// A campaign's sector, secrets included, and what play has drawn over it.
struct SavedMap {
  Region region;
  MapMarks marks;
};

SavedMap saved_map(const std::string& path);

}  // namespace starlane::cli
