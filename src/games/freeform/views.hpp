#pragma once

#include "engine/named_view.hpp"
#include "games/freeform/state.hpp"

namespace starlane::freeform {

/// Each view is given the campaign, its state, its setting, and the crew's map.
const std::vector<NamedView<Campaign, State, Setting, Region>>& named_views();

/// "Scene 3, Veyra: The handover".
std::string scene_heading(const State& state);
Page situation_of(const State& state, const Region& charts);

/// A place that the character could travel to.
struct Destination {
  /// One word for `travel`.
  std::string word;
  KnownPlace place;
  std::string summary;
};
/// The nearest systems of the crew's map, or without one, the places that have been visited.
std::vector<Destination> destinations(const State& state, const Region& charts);

}  // namespace starlane::freeform
