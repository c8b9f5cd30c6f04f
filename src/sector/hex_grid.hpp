#pragma once

#include <map>
#include <vector>

#include "core/hex.hpp"

namespace starlane {

/// A value for every hex, as quick as an array. Room is made a sector at a time, and references stay good.
template <class T>
class HexGrid {
 public:
  HexGrid() = default;
  HexGrid(const HexGrid&) = delete;
  HexGrid& operator=(const HexGrid&) = delete;

  T& operator[](Hex hex) {
    if (tile_ == nullptr || !in_tile(hex)) open_tile(hex);
    return tile_[((hex.column - corner_.column) * sector_rows) + hex.row - corner_.row];
  }

 private:
  bool in_tile(Hex hex) const {
    return static_cast<unsigned>(hex.column - corner_.column) < sector_columns &&
           static_cast<unsigned>(hex.row - corner_.row) < sector_rows;
  }

  void open_tile(Hex hex) {
    constexpr auto rounded_down = [](int number, int step) { return number - (((number % step) + step) % step); };
    corner_ = {rounded_down(hex.column, sector_columns), rounded_down(hex.row, sector_rows)};
    tile_ = tiles_.try_emplace(corner_, sector_columns * sector_rows).first->second.data();
  }

  std::map<Hex, std::vector<T>> tiles_;
  Hex corner_;
  T* tile_ = nullptr;
};

}  // namespace starlane
