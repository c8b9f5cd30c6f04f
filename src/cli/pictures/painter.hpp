#pragma once

#include "cli/output.hpp"
#include "render/canvas/paint_job.hpp"

namespace starlane::cli {

/// Runs starlane-paint, passes on its warnings, writes what it paints, and finishes the output.
void run_painter(Output& output, const render::PaintJob& job);

}  // namespace starlane::cli
