#include "cli/input_guard.hpp"

#include <filesystem>

#include "cli/terminal.hpp"
#include "core/files.hpp"

namespace starlane::cli {

void refuse_output_over(const Arguments& arguments, const std::string& path, std::string_view what) {
  const std::string output = arguments.text("output").value_or("-");
  std::error_code ignored;
  if (output == "-" || path == "-" || !std::filesystem::is_regular_file(path, ignored)) return;
  if (is_same_file(output, path)) {
    throw BadInput({output, 0}, formatted("-o would replace the {} that is being read; name another file", what));
  }
}

void warn_of_unused_sector(const Arguments& arguments) {
  if (arguments.has("sector")) warn("no system was named, so -s has no effect: this is rolled without a sector");
}

}  // namespace starlane::cli
