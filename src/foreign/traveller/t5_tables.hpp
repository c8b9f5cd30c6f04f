#pragma once

#include <span>

#include "document/text_file.hpp"
#include "foreign/traveller/world_row.hpp"

// The two layouts of Traveller 5, in which a header names the fields.

namespace starlane {

/// The heading that the tab-delimited layout gives a field.
std::string_view t5_heading_of(TravellerField field);
/// Whether this line is the header of the layout in columns, with its rule of dashes under it.
bool starts_t5_columns(std::span<const std::string_view> lines, std::size_t index);

std::vector<WorldRow> read_t5_table(const TextFile& file, const Warn& warn);
std::vector<WorldRow> read_t5_columns(const TextFile& file, const Warn& warn);

}  // namespace starlane
