#pragma once

#include "cli/command.hpp"
#include "oracle/rulebook.hpp"

namespace starlane::cli {

/// `--tables`.
Flag tables_flag();

/// The built-in tables, with the player's replacements from `--tables` and the data folder. The player's other tables
/// come too if they belong to `rule_set`, that is, if they are named "five-parsecs/loot" or just "loot".
Rulebook rulebook_of(const Arguments& arguments, std::string_view rule_set = {});

}  // namespace starlane::cli
