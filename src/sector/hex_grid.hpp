#pragma once

#include <map>
#include <vector>

#include "sector/hex_id.hpp"

namespace starlane {

/// A value for every hex, stored as one array a sector. References to the values stay valid.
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
    const Hex inner = SectorGrid().within_sector(hex);
    corner_ = {hex.column - inner.column, hex.row - inner.row};
    tile_ = tiles_.try_emplace(corner_, sector_columns * sector_rows).first->second.data();
  }

  std::map<Hex, std::vector<T>> tiles_;
  Hex corner_;
  T* tile_ = nullptr;
};

}  // namespace starlane
