#pragma once

#include "cli/output.hpp"
#include "sector/region.hpp"

namespace starlane::cli {

/// Draws the system's stars, orbits and stations in the output's format, which is SVG, PDF or PNG, and finishes the
/// output. It obeys `--theme` and `--paper`. `region` is null for a bare profile.
void write_system_drawing(Output& output, const Arguments& arguments, const Region* region, const System& system);

}  // namespace starlane::cli
