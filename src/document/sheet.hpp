#pragma once

#include <span>
#include <vector>

#include "core/text.hpp"
#include "document/node.hpp"

namespace starlane {

/// The cells of a spreadsheet, with the header first.
using Sheet = std::vector<Words>;

/// A row for each map, and a column for each key that any has. A key within a key is headed `outer.inner`, and a list
/// is one cell of JSON. With no maps there is no header either.
Sheet sheet_of(std::span<const Node> records);

/// The items of the first list of maps in `data`, or failing that `data` itself.
std::span<const Node> records_in(const Node& data);

}  // namespace starlane
