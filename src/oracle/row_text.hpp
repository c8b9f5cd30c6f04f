#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "oracle/table.hpp"

// What a row's text may hold, whichever kind of file it came from:
//
//   {{2d6}}                 dice
//   {{loot}}                a roll on another table
//   {{loot|some loot}}      the same, with the words that stand in when that table is not at hand
//   {{again}}               another roll on this table
//   {{another}}             the same, passing over the rows that have come up already
//   {{2x loot}}             any of these, several times

namespace starlane {

/// A stretch of a row's text.
struct RowPiece {
  enum class Kind { words, dice, table, again, another };

  Kind kind = Kind::words;
  /// The expression, or the table's name.
  std::string target;
  /// The words themselves, or what stands in for the roll.
  std::string label;
  int times = 1;
};

/// A text that says only "Roll twice", "Roll again" or the like is a roll too.
std::vector<RowPiece> pieces_of(std::string_view text);

/// The piece as it is written in a text.
std::string to_string(const RowPiece& piece);

/// A row for reading rather than rolling: labels stand in for its rolls, and its id for a missing text.
std::string unrolled_text(const TableRow& row);

}  // namespace starlane
