#pragma once

#include "sector/imported/imported_world.hpp"

namespace starlane {

/// One line of a Traveller file in any of its layouts, before its hex and its UWP are checked.
struct WorldRow {
  SourceLocation location;
  std::string hex;
  std::string name;
  TravellerWorld world;
};

}  // namespace starlane
