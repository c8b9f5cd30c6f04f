#include "sector/unexplored.hpp"

#include <algorithm>

#include "sector/hex_grid.hpp"

namespace starlane {

std::vector<Hex> unexplored_hexes(const Region& region) {
  if (region.for_players) return region.unexplored_space;
  const auto is_unexplored = [](const System& system) {
    return system.knowledge == Knowledge::unexplored && !system.hidden.whole;
  };
  if (std::ranges::none_of(region.systems, is_unexplored)) return {};

  // The search spreads from every system at once. The unexplored ones come first in the queue, so they win ties.
  enum class Space : std::uint8_t { not_reached, unexplored, known };
  HexGrid<Space> space;
  std::vector<Hex> queue;
  for (const Space kind : {Space::unexplored, Space::known}) {
    for (const System& system : region.systems) {
      if (system.hidden.whole || is_unexplored(system) != (kind == Space::unexplored)) continue;
      space[system.hex] = kind;
      queue.push_back(system.hex);
    }
  }
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Hex hex = queue[next];
    const Space kind = space[hex];
    for (const Hex neighbour : hexes_within(hex, 1)) {
      if (space[neighbour] != Space::not_reached || !region.charts(neighbour)) continue;
      space[neighbour] = kind;
      queue.push_back(neighbour);
    }
  }
  std::erase_if(queue, [&](Hex hex) { return space[hex] == Space::known; });
  std::ranges::sort(queue);
  return queue;
}

}  // namespace starlane
