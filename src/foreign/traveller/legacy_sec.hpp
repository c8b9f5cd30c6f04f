#pragma once

#include "document/text_file.hpp"
#include "foreign/traveller/world_row.hpp"

// Traveller's old SEC layout. It has no header and no fixed widths, so each field is known by its shape and order:
// name, hex, UWP, base, remarks, zone, PBG, allegiance and stars.

namespace starlane {

bool is_legacy_world(std::string_view line);
std::vector<WorldRow> read_legacy_sec(const TextFile& file, const Warn& warn);

}  // namespace starlane
