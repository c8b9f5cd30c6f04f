#pragma once

#include "generators/detail/place_names.hpp"
#include "generators/detail/record.hpp"

namespace starlane::system_detail {

/// Rolls the people of each site and their technology, and makes the total fit Pp, which must be known.
/// Adds the settlements of worlds that are fit to live on, and an arcology if nothing else has room for so many.
void settle(SystemDetail& detail, const Profile& profile, Seed seed, PlaceNames& names);

}  // namespace starlane::system_detail
