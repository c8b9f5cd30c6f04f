#pragma once

#include <string>
#include <string_view>

#include "cli/arguments.hpp"

namespace starlane::cli {

/// Refuses an `-o` that would replace the file at `path`, which the command only reads. `what` is "sector" or the like.
void refuse_output_over(const Arguments& arguments, const std::string& path, std::string_view what);

/// For a command that was given no system, and so rolls without a sector.
void warn_of_unused_sector(const Arguments& arguments);

}  // namespace starlane::cli
