#pragma once

#include <optional>
#include <string>

#include "games/opend6/state/state.hpp"

namespace starlane::opend6 {

/// The first thing wrong with a state, if anything is. The rules rely on all of these, and keep to them.
std::optional<std::string> broken_invariant(const State& state);

}  // namespace starlane::opend6
