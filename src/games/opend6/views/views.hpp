#pragma once

#include <vector>

#include "games/opend6/actions/procedure.hpp"

// What a campaign shows.

namespace starlane::opend6 {

/// "in orbit at Tonn", "in a jump to Camleth".
std::string whereabouts(const State& state);

Page situation_of(const State& state);
Report status_of(const State& state);

/// The matrix of base times between these systems, or between all that have a time or a visit.
Report gazetteer_of(const State& state, std::vector<WorldId> systems);
/// The entries for these systems, or for all.
Report planet_log_of(const State& state, std::vector<WorldId> systems);

/// The words that a move takes.
Report words_of_move(const Procedure& procedure);

}  // namespace starlane::opend6
