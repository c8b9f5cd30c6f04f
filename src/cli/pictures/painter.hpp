#pragma once

#include "cli/output.hpp"
#include "render/canvas/paint_job.hpp"

namespace starlane::cli {

/// Runs starlane-paint, and writes what it paints.
void run_painter(const render::PaintJob& job, Output& output);

}  // namespace starlane::cli
