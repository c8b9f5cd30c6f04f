#pragma once

#include <optional>
#include <string>

#include "games/five_parsecs/state/state.hpp"

namespace starlane::five_parsecs {

/// The first thing wrong with a state, if anything is. The rules rely on all of these, and keep to them.
std::optional<std::string> broken_invariant(const State& state);

}  // namespace starlane::five_parsecs
