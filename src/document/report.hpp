#pragma once

#include <string>

#include "core/page.hpp"
#include "document/node.hpp"
#include "document/sheet.hpp"

namespace starlane {

/// One answer in each form that a user can ask for.
struct Report {
  /// For YAML and JSON: a map with snake_case keys.
  Node data = Node::map();
  /// For text and Markdown.
  Page page;
  /// For `-q`, without the last line break.
  std::string bare;
  /// For CSV and TSV, where the `records_in` its data will not do.
  Sheet sheet = {};

  Sheet as_sheet() const { return sheet.empty() ? sheet_of(records_in(data)) : sheet; }
};

}  // namespace starlane
