#pragma once

#include <string_view>

#include "oracle/table.hpp"

namespace starlane {

/// "star-trader/news" and the rest, in order.
Words builtin_table_names();

/// The table of the book with this full name, parsed when first used. Safe among threads.
const Table* find_builtin_table(std::string_view name);

/// A player's table as it stands in for the built-in one that it `replaces`: under that one's name, with the figures
/// and the order of rows that it leaves out. It must have the same row ids, and a row for every roll.
Table as_replacement(const Table& players);

}  // namespace starlane
