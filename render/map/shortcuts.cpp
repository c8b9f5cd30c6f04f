#include "render/map/shortcuts.hpp"

#include <algorithm>

namespace starlane::render {
namespace {

/// The search for another way grows quickly with the length, and the rules make no route this long.
constexpr int longest_shortcut = 6;

using Links = std::map<Hex, std::vector<std::pair<Hex, Tier>>>;

/// Whether hops that are shorter than the route, and of its tier or a higher one, lead from `here` to its end.
bool has_other_way(const Links& links, const Route& route, Hex here, int hexes_left, std::map<Hex, int>& tried) {
  if (here == route.to) return true;
  if (int& most_left = tried[here]; std::exchange(most_left, std::max(most_left, hexes_left)) >= hexes_left)
    return false;
  return std::ranges::any_of(links.at(here), [&](const auto& link) {
    const auto [next, tier] = link;
    const int hop = distance(here, next);
    return tier >= route.tier && hop < distance(route.from, route.to) && hop + distance(next, route.to) <= hexes_left &&
           has_other_way(links, route, next, hexes_left - hop, tried);
  });
}

}  // namespace

std::set<std::pair<Hex, Hex>> shortcuts_among(const std::vector<Route>& routes, const Region& region) {
  Links links;
  for (const Route& route : region.routes) {
    if (route.hidden) continue;
    links[route.from].emplace_back(route.to, route.tier);
    links[route.to].emplace_back(route.from, route.tier);
  }
  std::set<std::pair<Hex, Hex>> shortcuts;
  for (const Route& route : routes) {
    const int hexes = distance(route.from, route.to);
    if (route.hidden || !route.name.empty() || hexes < 2 || hexes > longest_shortcut) continue;
    std::map<Hex, int> tried;
    if (has_other_way(links, route, route.from, hexes + 1, tried)) shortcuts.insert(route.ends());
  }
  return shortcuts;
}

}  // namespace starlane::render
