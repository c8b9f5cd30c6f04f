#pragma once

#include <optional>
#include <string>

#include "engine/called_total.hpp"
#include "games/opend6/rule_context.hpp"

// How a roll comes to its total: from dice or a player's call, then the wild die's 1, then Character Points.

namespace starlane::opend6 {

/// Rolls for a check of someone outside the crew, unless its total was `called`.
void roll_for_npc(RuleContext& context, Check& check, std::optional<CalledTotal> called);

/// Rolls for a check of the crew's, unless its total was `called`. Then asks about a wild 1 and Character Points.
/// A failure by no more than `lesser_failure` is better than a worse one, so points are also offered to reach that.
void roll_for_crew(RuleContext& context, Check& check, std::optional<CalledTotal> called, int lesser_failure);

/// Returns the total that the crew must match. `name` is empty for an opponent who has none.
int roll_for_opponent(RuleContext& context, DieCode dice, const std::string& name);

}  // namespace starlane::opend6
