#pragma once

#include <vector>

#include "generators/names.hpp"
#include "sector/region.hpp"

namespace starlane {

/// The name that a hex drew first, which stands unless it is too like others.
struct DraftName {
  Hex hex;
  std::string name;
};

/// Returns new names for those of one sector's drafts that are too like an earlier draft or an `older` system's name.
/// A draft stands if the style has nothing better to offer.
std::vector<DraftName> replace_similar_names(const std::vector<DraftName>& drafts, const std::vector<DraftName>& older,
                                             SectorGrid grid, Namer& namer, Seed seed);

}  // namespace starlane
