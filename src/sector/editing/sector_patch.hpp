#pragma once

#include <string>

#include "document/text_file.hpp"
#include "sector/region.hpp"

namespace starlane {

/// The bytes of `file`, which holds `before`, with only those changed that must be for it to hold `after`.
/// The result has been read back and checked; a file that cannot take the change is refused.
std::string patched_sector(const TextFile& file, const Region& before, const Region& after);

/// For `patched_sector`: a TSV or CSV text with new rows for the systems that changed, or for all of them.
std::string patched_rows(const TextFile& file, const Region& before, const Region& after, bool rewrite_all);

}  // namespace starlane
