#pragma once

#include <functional>
#include <string_view>

#include "engine/play_session.hpp"

namespace starlane::cli {

/// Passes `run` each command of a line, until it returns false. A semicolon ends a command, unless it is in quotation
/// marks or in free text such as a note.
void for_each_command(PlaySession& session, std::string_view line, const std::function<bool(std::string_view)>& run);

}  // namespace starlane::cli
