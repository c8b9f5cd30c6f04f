#pragma once

#include "games/freeform/state.hpp"

// How travel uncovers the map.

namespace starlane::freeform {

/// Makes every system unexplored, unless the GM has already said what the players know of any.
void cover_map(Region& region, Referee& referee);
/// Charts what lies around each visited system. While any system is unexplored, some charted one is left to visit.
void uncover_map(Region& map, const State& state);

/// The place that the player means. `charts` is the crew's map. A system that is not on it can be given by its id.
KnownPlace find_destination(const Setting& setting, const Region& charts, const State& state, const std::string& typed);

}  // namespace starlane::freeform
