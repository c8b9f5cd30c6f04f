#pragma once

#include "engine/dashboard.hpp"
#include "engine/play.hpp"

// The panes that every game has.

namespace starlane::cli {

/// A question's options take their initials, so that an answer keeps its key when another is not on offer.
enum class OptionKeys { none, digits, initials };
Pane options_pane(const std::vector<Option>& options, OptionKeys keys);
Pane views_pane(const Game& game);
/// What there is to do when the campaign is over.
Pane ending_pane();

/// The verbs of the legal moves that a small screen has no row or key for, the usual ones first.
Words verbs_without_a_place(const Dashboard& dashboard, std::vector<Move> legal);

}  // namespace starlane::cli
