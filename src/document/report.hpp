#pragma once

#include <string>

#include "core/page.hpp"
#include "document/node.hpp"

namespace starlane {

/// One answer in each form that a user can ask for.
struct Report {
  /// For YAML and JSON: a map with snake_case keys.
  Node data = Node::map();
  /// For text and Markdown. CSV and TSV give its first grid that has a header.
  Page page;
  /// For `-q`, without the last line break.
  std::string bare;
};

}  // namespace starlane
