#pragma once

#include <memory>

#include "cli/output.hpp"
#include "render/canvas/paint_job.hpp"

namespace starlane::cli {

/// One run of starlane-paint.
class Painter {
 public:
  Painter();
  Painter(Painter&& other) noexcept;
  ~Painter();

  /// Starts the program before its job is ready, so that it loads its libraries and fonts meanwhile.
  void start();
  /// Passes on the program's warnings, writes what it paints, and finishes the output.
  void paint(Output& output, const render::PaintJob& job) &&;

 private:
  class Process;

  std::unique_ptr<Process> process_;
};

}  // namespace starlane::cli
