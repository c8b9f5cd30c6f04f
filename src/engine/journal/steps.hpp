#pragma once

#include "engine/journal.hpp"

// The journal keeps each die and table row as a line of text. These functions read those lines again.

namespace starlane {

/// From "2d6 for the market: 3 + 5 = 8".
struct DieStep {
  std::string dice;
  std::string purpose;
  std::string total;
};
DieStep die_step(const Event& event);

/// "Port news" from "star-trader/port-news".
std::string title_from_name(std::string_view name);

/// From "star-trader/port-news 3 -> A quiet day".
struct TableStep {
  std::string title;
  std::string total;
  /// Empty if the row had rolls of its own still to make.
  std::string row;
};
TableStep table_step(const Event& event);

/// One result of a `roll` or an `ask`, and the steps that led to it.
struct OracleResult {
  /// The dice up to the first table.
  std::vector<DieStep> dice;
  std::vector<TableStep> tables;
  std::string text;
};
std::vector<OracleResult> oracle_results(const JournalEntry& entry);

/// The entry's own terms, or for one from before they were stored, what its command says.
OracleTerms oracle_terms_of(const JournalEntry& entry);

/// "Yes, but..." from "yes, but".
std::string spoken_answer(const std::string& answer);

}  // namespace starlane
