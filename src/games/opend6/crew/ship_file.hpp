#pragma once

#include <vector>

#include "document/text_file.hpp"
#include "games/opend6/state/crew.hpp"
#include "games/opend6/state/ship.hpp"

namespace starlane::opend6 {

/// A ship's figures and its characters. The file does not hold damage, speed or anything else that changes in flight.
struct ShipFile {
  Ship ship;
  std::vector<Character> characters = {};
};

/// A mistake is bad input, with its file and line.
ShipFile read_ship_file(const TextFile& file);
Node ship_file_node(const ShipFile& contents);

}  // namespace starlane::opend6
