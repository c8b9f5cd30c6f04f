#pragma once

#include <string>
#include <vector>

#include "core/text.hpp"

namespace starlane::test {

/// A fenced block of a Markdown or scdoc page.
struct Fence {
  /// The word after the backticks.
  std::string language;
  /// The last heading above it.
  std::string section;
  int line = 0;
  Words lines;
};

/// Paths from the top of the source tree, in order.
Words files_in(const std::string& folder, const std::string& extension);
/// The README and docs/.
Words markdown_pages();
std::string page_text(const std::string& path);
std::vector<Fence> fences_of(const std::string& path);

}  // namespace starlane::test
