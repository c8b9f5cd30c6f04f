#pragma once

#include "sector/sector_file.hpp"

// The author's TSV, and CSV with the same columns. A system's routes are items of its `notes`.

namespace starlane {

/// Ends the heading of a column that holds JSON, for a system's values that are not plain text.
inline constexpr std::string_view json_column_suffix = " (json)";

/// The same for every way of heading one column: "SEP" and "profile".
std::string column_key(const std::string& heading);
/// Whether this is the header row.
bool names_sector_columns(const Words& cells);

Region read_sector_table(const TextFile& file, const Warn& warn);

/// The header, then a row for each system.
void for_each_sector_row(const Region& region, const std::function<void(const Words&)>& take);
/// Warns of what rows and columns cannot hold.
void write_sector_table(const Region& region, char delimiter, const DocumentStream::Sink& sink, const Warn& warn);

}  // namespace starlane
