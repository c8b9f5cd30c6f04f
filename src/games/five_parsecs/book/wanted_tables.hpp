#pragma once

#include <vector>

#include "oracle/table.hpp"

namespace starlane::five_parsecs {

/// A blank for each table that the game would use if the player entered it from their book.
std::vector<Table> wanted_tables();

}  // namespace starlane::five_parsecs
