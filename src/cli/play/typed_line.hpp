#pragma once

#include <string_view>

#include "cli/command.hpp"

namespace starlane::cli {

/// Reads a line of the prompt or of a script as if it followed `starlane play`. Quotes group words, but an apostrophe
/// within a word is a letter, and a note is taken as it stands. A blank line or a comment has no operands.
Arguments parse_typed_line(const Command& play, std::string_view line);

/// Whether the line says for itself where or how its reply is written.
bool directs_its_output(const Arguments& line);

/// A line's arguments, with those of the process that apply to every line.
Arguments with_defaults(Arguments line, const Arguments& process);

}  // namespace starlane::cli
