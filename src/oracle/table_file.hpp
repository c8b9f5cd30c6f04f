#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "document/text_file.hpp"
#include "oracle/table.hpp"

namespace starlane {

inline constexpr std::size_t max_tables_in_a_file = 10'000;

/// Whether files with this extension are read as tables when they lie in a folder of tables.
bool is_table_extension(std::string_view extension);

/// The tables of any kind of file, told by its extension or else by its look. There is at least one, and each has a
/// name that is unique within the file.
std::vector<Table> read_table_file(const TextFile& file);

/// The form in which table names are compared: "Race Tables#^main" gives "race-tables/main".
std::string name_path(std::string_view name);

}  // namespace starlane
