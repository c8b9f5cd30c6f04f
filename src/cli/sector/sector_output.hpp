#pragma once

#include "cli/output.hpp"
#include "sector/region.hpp"

namespace starlane::cli {

/// Writes the whole region as YAML, JSON, TSV, CSV or a Markdown table, whichever the output is.
void write_sector(Output& output, const Region& region);

}  // namespace starlane::cli
