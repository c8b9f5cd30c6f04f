#pragma once

#include "document/text_file.hpp"
#include "sector/region.hpp"

namespace starlane {

/// Reads CSV or TSV with the columns `hex` and `name`, and rolls whatever else a system needs.
Region read_hex_list(const TextFile& file, const Warn& warn);

}  // namespace starlane
