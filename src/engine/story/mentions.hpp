#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "core/text.hpp"

// Finds names in what a player typed, and in the journal's prose.

namespace starlane {

/// The names that `typed` could mean: those that it spells out, or else those that have its words, as "convoy" does
/// "The missing convoy". If there are none, or if it is only part of several, that is bad input. `what` is their kind.
std::vector<std::size_t> names_meant(const Words& names, std::string_view typed, std::string_view what);

/// Whether the text has the name as whole words.
bool mentions(std::string_view text, std::string_view name);

}  // namespace starlane
