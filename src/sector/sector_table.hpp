#pragma once

#include "sector/sector_file.hpp"

// The author's TSV, and CSV with the same columns. A system's routes are items of its `notes`.

namespace starlane {

/// Ends the heading of a column that holds JSON, for a system's values that are not plain text.
inline constexpr std::string_view json_column_suffix = " (json)";

Region read_sector_table(const TextFile& file, const Warn& warn);

/// Warns of what rows and columns cannot hold.
void write_sector_table(const Region& region, char delimiter, const DocumentStream::Sink& sink, const Warn& warn);

}  // namespace starlane
