#include "core/hex.hpp"

namespace starlane {

std::vector<Hex> hexes_within(Hex centre, int radius) {
  std::vector<Hex> hexes;
  hexes.reserve(std::size_t{3} * radius * (radius + 1));
  for (int column = centre.column - radius; column <= centre.column + radius; ++column) {
    for (int row = centre.row - radius; row <= centre.row + radius; ++row) {
      const Hex hex{column, row};
      if (hex != centre && distance(centre, hex) <= radius) hexes.push_back(hex);
    }
  }
  return hexes;
}

}  // namespace starlane
