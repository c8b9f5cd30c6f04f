#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/five_parsecs/rule_context.hpp"
#include "oracle/row_key.hpp"

// The rows that the player has looked up in their book, and kept in the campaign by typing their range.

namespace starlane::five_parsecs {

/// The answer for a row that has no effect.
inline constexpr std::string_view no_effect = "nothing";

struct KeptRow {
  RowKey range;
  /// The result, as the player typed it.
  std::string text;
};

/// The lowest comes first.
std::vector<KeptRow> kept_rows(const State& state, BookTable table);
std::optional<KeptRow> kept_row_at(const State& state, BookTable table, int total);
/// A range that leaves out `total`, or overlaps a row that is kept, is bad input.
void keep_row(RuleContext& context, BookTable table, const KeptRow& row, int total);
void forget_row(State& state, BookTable table, int total);
/// Describes the first row that cannot be read, or returns an empty string.
std::string fault_in_kept_rows(const State& state);

/// Reads "41-47 Rope" or "7: Rope". Returns nothing if the answer does not start with a range.
std::optional<KeptRow> row_with_range(std::string_view answer);
/// What the text of such a row means on this table.
Outcome parse_row(BookTable table, std::string_view text);
/// Only effects such as `persistent` are read here, so that a name like "Rival gang" stays a name.
Outcome parse_detail(std::string_view typed);

}  // namespace starlane::five_parsecs
