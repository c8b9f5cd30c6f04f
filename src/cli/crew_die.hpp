#pragma once

#include <optional>
#include <string>

#include "cli/command.hpp"

namespace starlane::cli {

/// A flag for the skill die of a Star Trader crew member, such as `--broker d8`.
Flag crew_die_flag(std::string name, std::string help);
/// The sides of that die, if the flag is given.
std::optional<int> crew_die_of(const Arguments& arguments, const std::string& flag);

}  // namespace starlane::cli
