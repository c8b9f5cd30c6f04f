// starlane-paint: takes a display list from starlane on standard input, and writes its PDF or PNG to standard output.
// Each line of standard error is a warning, or the reason for a failure.

#include <cstdlib>
#include <exception>
#include <iostream>
#include <sstream>

#include "core/error.hpp"
#include "core/files.hpp"
#include "render/canvas/paint_job.hpp"
#include "render/painter/formats.hpp"

// Fontconfig keeps its caches until the program ends, which LeakSanitizer would report.
extern "C" const char* __asan_default_options() { return "detect_leaks=0"; }  // NOLINT(*-reserved-identifier)

int main() {
  using namespace starlane::render;
  try {
    // The fonts are loaded first, while starlane is still laying out the job.
    TextShaper shaper;
    for (const bool bold : {false, true}) shaper.shaped("a", {.bold = bold});
    std::ios::sync_with_stdio(false);
    std::ostringstream input;
    input << std::cin.rdbuf();
    const PaintJob job = decoded_job(std::move(input).str());
    starlane::write_file("-", job.kind == PaintJob::Kind::pdf
                                  ? painted_pdf(job.document, shaper)
                                  : painted_png(job.document.pages[0], job.pixels_per_unit, shaper));
    for (const std::string& warning : shaper.missing_fonts().warnings()) std::cerr << warning << '\n';
    // Freeing the job and the fonts one piece at a time would only make starlane wait.
    std::_Exit(0);
  } catch (const std::exception& error) {
    std::cerr << "starlane-paint: " << error.what() << '\n';
    return static_cast<int>(starlane::ExitStatus::system_failure);
  }
}
