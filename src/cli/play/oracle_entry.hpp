#pragma once

#include "cli/oracle/prepared_roll.hpp"
#include "cli/visit/visit_report.hpp"
#include "engine/play_session.hpp"

// What a campaign gives to the oracle, and what its journal keeps of the answer.

namespace starlane::cli {

/// The variables where the player is, or `at` another system. The map is made only if a table asks for one.
VariableSource session_variables(PlaySession& session, const std::optional<std::string>& at, Audience audience);

OracleTerms terms_of(const Report& rolled);
OracleTerms terms_of(const AskRequest& request);

/// The person that a table's result names, or a thread whose twist is its secret. Null if the text alone will do.
Node keepable_of(const Report& rolled);

/// What the crew saw and heard, without the port's prices.
JournalEntry visit_entry(const VisitSheet& sheet);

}  // namespace starlane::cli
