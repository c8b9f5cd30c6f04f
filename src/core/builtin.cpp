#include "core/builtin.hpp"

#include <stdexcept>

#include "core/text.hpp"

namespace starlane {

std::vector<BuiltinFile> builtin_files_in(std::string_view folder) {
  std::vector<BuiltinFile> files;
  for (const BuiltinFile& file : builtin_files()) {
    if (file.path.starts_with(folder)) files.push_back(file);
  }
  return files;
}

const BuiltinFile& builtin_file(std::string_view path) {
  for (const BuiltinFile& file : builtin_files()) {
    if (file.path == path) return file;
  }
  throw std::logic_error(formatted("{} is not built into the program", path));
}

}  // namespace starlane
