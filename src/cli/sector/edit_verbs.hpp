#pragma once

#include <string_view>
#include <vector>

#include "cli/arguments.hpp"
#include "generators/editing/editor.hpp"

namespace starlane::cli {

/// What a verb of `edit` works with.
struct Edit {
  const Arguments& arguments;
  /// The words after the verb.
  Words words;
  Region& region;
  SystemEditor& systems;
};

struct EditVerb {
  std::string_view name;
  std::string_view operands;
  std::string_view summary;
  std::size_t least_words;
  std::size_t most_words;
  /// Whether it takes --all, --subsector and --within.
  bool takes_many;
  void (*run)(Edit& edit);
};

const std::vector<EditVerb>& edit_verbs();

}  // namespace starlane::cli
