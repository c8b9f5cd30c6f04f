#pragma once

#include <string>
#include <string_view>

#include "games/five_parsecs/rule_context.hpp"

namespace starlane::five_parsecs {

/// Applies each effect and notes the other words. `source` names the cause in the ledger. `who` is the id of the
/// member concerned; if an effect needs one and there is none, the player is asked.
void apply_outcome(RuleContext& context, const Outcome& outcome, std::string_view source, std::string who = {});

int amount_of(RuleContext& context, const Effect& effect);

/// During a Quest, these count as Quest Rumors.
void gain_rumors(RuleContext& context, int count);
void gain_patron(RuleContext& context, const Patron& patron);
void gain_rival(RuleContext& context, const std::string& name);
void add_reminder(RuleContext& context, const Delay& delay);
void invade(RuleContext& context);

}  // namespace starlane::five_parsecs
