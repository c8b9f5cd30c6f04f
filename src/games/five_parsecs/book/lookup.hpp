#pragma once

#include <string>
#include <string_view>

#include "games/five_parsecs/book/tables.hpp"
#include "games/five_parsecs/rule_context.hpp"

// A roll uses the player's copy of a table or a row that they have kept, and otherwise asks what their book says.

namespace starlane::five_parsecs {

/// Returns `known`, first asking for it if it is empty. The answer is a dice expression or `own_dice`.
std::string dice_for(RuleContext& context, std::string& known, std::string_view what);

/// `about` names whom or what the roll is for, if anything.
Outcome roll_outcome(RuleContext& context, BookTable table, std::string_view about = {}, int modifier = 0);
/// Like `roll_outcome`, for a table whose result is one number.
int roll_number(RuleContext& context, BookTable table, EffectKind kind, std::string_view question);

/// Rolls on the table and applies the outcome. `who` is the id of the member concerned, if any.
void resolve(RuleContext& context, BookTable table, const std::string& who = {}, int modifier = 0);

/// A step or a move that is only a roll on one table.
template <BookTable table>
void resolve_table(RuleContext& context) {
  resolve(context, table);
}

}  // namespace starlane::five_parsecs
