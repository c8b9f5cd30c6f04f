#pragma once

#include <variant>

#include "document/text_file.hpp"
#include "generators/names.hpp"

namespace starlane {

/// What a GM's file of names holds. It is a style, or else a list: a name a line, a column of a spreadsheet, or a YAML,
/// JSON or Markdown list.
std::variant<NameStyle, Words> read_names(const TextFile& file);

}  // namespace starlane
