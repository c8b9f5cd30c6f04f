#pragma once

#include <string>
#include <vector>

#include "document/node.hpp"

// The project's own table file, one table a file. tables/star-trader/news.yaml is the table "star-trader/news":
//
//   format: starlane-table/1
//   title: Port news
//   dice: d6
//   worst_first: [embargo, closure, quiet]     # only where the rules speak of a worse result
//   rows:
//     - {roll: 1, id: embargo, text: A polity bans a cargo}
//     - {roll: 2-5, id: closure, text: A link shuts, ticks: 6}     # other keys are the row's figures
//     - {roll: 6+, id: quiet, text: Nothing of note}               # also "3 or less"
//
// A YAML file under tables/ without that `format` holds figures that are not rolled.

namespace starlane {

struct TableRow {
  /// The totals that give this row.
  int least = 0;
  int most = 0;
  /// Stable, for rules that act on the row; may be empty in a player's table.
  std::string id;
  std::string text;
  /// The row as it was read, for its figures and its place.
  Node figures;
};

/// A table to roll on, whichever kind of file it came from.
struct Table {
  std::string name;
  std::string title;
  /// An expression.
  std::string dice;
  std::vector<TableRow> rows;
  /// Row ids, worst first; empty if no row is worse than another.
  Words worst_first;
  /// The built-in table that this one stands in for.
  std::string replaces;
  Place place;

  /// The first row that matches.
  const TableRow* row_at(int total) const;
};

Table table_from_node(const Node& document, std::string name);
Node table_to_node(const Table& table);

}  // namespace starlane
