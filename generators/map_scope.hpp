#pragma once

#include <bitset>
#include <map>
#include <span>
#include <string>

#include "sector/region.hpp"

namespace starlane {

/// The subsectors that a generator is to work on.
struct MapScope {
  /// The keys are the sectors' positions.
  std::map<Hex, std::bitset<16>> subsectors;

  std::bitset<16> of(const Sector& sector) const;
  bool contains(Hex hex, SectorGrid grid) const;
};

/// Returns one word for what stands out among the systems in these hexes: "empty", "troubled", "settled", "wild",
/// "rich" or "plain". The word lists have entries for each.
std::string trait_of_area(const Region& region, std::span<const Hex> hexes);

}  // namespace starlane
