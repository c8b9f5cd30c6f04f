#pragma once

#include <set>

#include "sector/region.hpp"

namespace starlane::render {

/// The ends of those of `routes` that cut a corner: shorter routes of the region also join their two systems, by a way
/// that is at most one hex longer. Drawn faintly, they leave the lanes round a busy system easy to follow.
/// A named or hidden route is never a shortcut, and a hidden one never makes another so.
std::set<std::pair<Hex, Hex>> shortcuts_among(const std::vector<Route>& routes, const Region& region);

}  // namespace starlane::render
