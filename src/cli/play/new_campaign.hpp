#pragma once

#include <vector>

#include "cli/command.hpp"
#include "engine/play.hpp"

namespace starlane::cli {

/// The flags that only `play new` takes, every game's among them.
std::vector<Flag> new_campaign_flags();

/// The campaign that those flags describe.
Play new_campaign(const Arguments& arguments, Outcome& opening);

}  // namespace starlane::cli
