#pragma once

#include "generators/detail/place_names.hpp"
#include "generators/detail/record.hpp"
#include "sector/region.hpp"

namespace starlane::system_detail {

/// The stars, planets, sites and people of a system that came from another program. What its own data does not give
/// is rolled.
SystemDetail imported_detail(const System& system, Seed seed, PlaceNames& names);

}  // namespace starlane::system_detail
