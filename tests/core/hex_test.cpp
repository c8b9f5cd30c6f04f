#include "core/hex.hpp"

#include <map>

#include "support/catch.hpp"

namespace starlane {

TEST_CASE("odd columns sit lower, so 0202 touches the six hexes that the rules list") {
  CHECK(hexes_within({1, 1}, 1) == std::vector<Hex>{{0, 0}, {0, 1}, {1, 0}, {1, 2}, {2, 0}, {2, 1}});
}

TEST_CASE("distance is the number of steps between neighbours, on either side of zero") {
  for (const Hex start : {Hex{0, 0}, Hex{-3, 2}, Hex{5, -7}}) {
    std::map<Hex, int> steps{{start, 0}};
    std::vector<Hex> queue{start};
    for (std::size_t next = 0; steps[queue[next]] < 6; ++next) {
      const Hex hex = queue[next];
      const int side_row = hex.column % 2 == 0 ? hex.row + 1 : hex.row - 1;
      for (const Hex neighbour :
           {Hex{hex.column, hex.row - 1}, Hex{hex.column, hex.row + 1}, Hex{hex.column - 1, hex.row},
            Hex{hex.column + 1, hex.row}, Hex{hex.column - 1, side_row}, Hex{hex.column + 1, side_row}}) {
        if (steps.emplace(neighbour, steps[hex] + 1).second) queue.push_back(neighbour);
      }
    }
    for (const auto& [hex, count] : steps) CHECK(distance(start, hex) == count);
    CHECK(hexes_within(start, 6).size() == steps.size() - 1);
  }
}

}  // namespace starlane
