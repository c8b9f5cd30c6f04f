#include "cli/table_input.hpp"

namespace starlane::cli {

Flag tables_flag() {
  return {.name = "tables", .value = "DIR", .help = "Also use your own tables in DIR", .repeats = true};
}

Rulebook rulebook_of(const Arguments& /*arguments*/, std::string_view /*rule_set*/) { return {}; }

}  // namespace starlane::cli
