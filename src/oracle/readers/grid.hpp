#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "document/delimited.hpp"
#include "oracle/table_making.hpp"

// What the readers of rows and columns share.

namespace starlane {

/// The dice that head a column.
struct HeaderDice {
  std::string dice;
  /// For keys of two dice, how many times the first counts.
  int tens = 10;
};

/// Reads `d100`, `dice: 1d%`, `Roll (2d6)`, `2D` or `1d6;1d6`. Dice past a limit are given as they
/// stand, so that the table is refused when it is finished.
std::optional<HeaderDice> dice_in_header(std::string_view header);
/// Whether it heads a column of rolls, by its dice or by a word such as "Roll".
bool heads_rolls(std::string_view header);

/// A table from rows of cells; `header` may have none. The column that holds the results gives the title, and the
/// other columns become figures.
Table table_from_grid(const Record& header, const std::vector<Record>& rows);

}  // namespace starlane
