#include "cli/play/display.hpp"

// For a build without ncurses, in which `play` always opens the line prompt.

namespace starlane::cli {

std::unique_ptr<Display> Display::open() { return nullptr; }

}  // namespace starlane::cli
