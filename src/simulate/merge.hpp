#pragma once

#include <optional>

#include "document/text_file.hpp"
#include "simulate/tally.hpp"

namespace starlane::simulate {

inline constexpr std::string_view findings_format = "starlane-study";

/// Adds the runs that a file holds: one report as YAML or JSON, or many as JSON lines.
/// A run of another study, or of games that are counted already, is bad input.
void merge_runs(const TextFile& file, std::optional<Findings>& merged);

}  // namespace starlane::simulate
