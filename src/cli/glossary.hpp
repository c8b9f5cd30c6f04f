#pragma once

#include <optional>

#include "document/report.hpp"

namespace starlane::cli {

// The terms of the games, which are built in from docs/glossary.md.

Words glossary_terms();

/// The entries for the terms that these texts use, those of the first text first. Other games' terms are left out.
Page glossary_of(const Words& texts, std::string_view game_title);

/// The entry for a term, or all entries for "glossary". Returns nothing for an unknown term.
std::optional<Report> glossary_report(std::string_view term);

}  // namespace starlane::cli
