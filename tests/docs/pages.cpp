#include "docs/pages.hpp"

#include <algorithm>
#include <filesystem>

#include "core/files.hpp"
#include "document/text_file.hpp"
#include "support/shell.hpp"

namespace starlane::test {

Words files_in(const std::string& folder, const std::string& extension) {
  Words paths;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path(folder))) {
    const std::string path = entry.path().string().substr(source_path("").size());
    if (entry.is_regular_file() && path.ends_with(extension)) paths.push_back(path);
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

Words markdown_pages() {
  Words pages = files_in("docs", ".md");
  pages.emplace_back("README.md");
  return pages;
}

std::string page_text(const std::string& path) { return read_bytes(source_path(path)); }

std::vector<Fence> fences_of(const std::string& path) {
  const std::string text = page_text(path);
  std::vector<Fence> fences;
  std::string section;
  bool inside = false;
  int number = 0;
  for (const std::string_view line : lines_of(text)) {
    ++number;
    if (trimmed(line).starts_with("```")) {
      inside = !inside;
      if (inside) fences.push_back({std::string(trimmed(line).substr(3)), section, number, {}});
    } else if (inside) {
      fences.back().lines.emplace_back(line);
    } else if (line.starts_with("# ")) {
      section = line.substr(2);
    }
  }
  return fences;
}

}  // namespace starlane::test
