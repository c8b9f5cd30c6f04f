#pragma once

#include "document/text_file.hpp"
#include "foreign/traveller/world_row.hpp"
#include "sector/region.hpp"

namespace starlane {

/// Makes a region of a Traveller file's rows, and of the metadata XML if there is any.
Region traveller_region(const TextFile& file, std::vector<WorldRow> rows, const std::optional<TextFile>& xml,
                        const Warn& warn);

/// Whether an allegiance code stands for a polity, and not for "none" or "not known".
bool names_a_polity(std::string_view allegiance);

}  // namespace starlane
