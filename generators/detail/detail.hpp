#pragma once

#include "core/page.hpp"
#include "generators/detail/record.hpp"
#include "sector/region.hpp"

namespace starlane {

using system_detail::SystemDetail;

/// The detail stored with the system, or else the one that follows from the region's seed, the id and the profile.
/// `region` is null for a bare profile. Nothing is said of a field that the profile does not know, and a player's
/// view has no lines for the GM.
SystemDetail detail_of(const Region* region, const System& system);

/// As it is printed and stored.
Node detail_node(const SystemDetail& detail);
Page detail_page(const SystemDetail& detail);

/// More would make a file too large to read back.
inline constexpr std::size_t max_stored_details = 10'000;

/// Stores the detail of every system that has none. A region of more than `max_stored_details` is bad input.
void store_details(Region& region);

}  // namespace starlane
