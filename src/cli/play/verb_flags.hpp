#pragma once

#include <string_view>
#include <vector>

#include "cli/command.hpp"

// The flags of `play` that only `new`, `roll` or `ask` heeds.

namespace starlane::cli {

/// Each once, with its verbs before its help.
std::vector<Flag> verb_flags();

/// Refuses any that `verb` would ignore.
void refuse_flags_of_other_verbs(std::string_view verb, const Arguments& arguments);

}  // namespace starlane::cli
