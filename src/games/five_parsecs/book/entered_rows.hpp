#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/five_parsecs/rule_context.hpp"

// Reads the rows of the player's table files.

namespace starlane::five_parsecs {

/// The column that marks a row as having no effects but those in its other columns.
inline constexpr std::string_view complete_column = "complete";

/// A row with its rolls made.
struct EnteredRow {
  std::string text;
  /// These include the effects of any table that the row rolled on.
  std::vector<Effect> effects;
  /// The columns of an enemy's or a weapon's profile, as a player would type them after its name.
  std::string details;
  bool is_complete = false;
};

/// Returns null if the player has no such table, or it is still blank.
const Table* entered_table(const Setting& setting, const std::string& name);
/// A faulty row is reported, and comes back empty.
EnteredRow read_entered_row(RuleContext& context, BookTable use, const Table& table, const TableRow& row, int total);
/// Describes each column of the row that is filled in but means nothing in such a table.
Words unknown_columns(BookTable use, const TableRow& row);

/// Whether any row of the player's table has an effect in its columns.
bool carries_effects(const Setting& setting, BookTable table);
/// Whether the player's table marks this effect on any row, so that its absence from a row means "no".
bool table_marks(const Setting& setting, BookTable table, EffectKind kind);

}  // namespace starlane::five_parsecs
