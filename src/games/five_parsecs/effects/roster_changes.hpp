#pragma once

#include <string>

#include "games/five_parsecs/rule_context.hpp"

namespace starlane::five_parsecs {

void enlist(RuleContext& context, Member member);
void appoint_captain(RuleContext& context, const std::string& id);
/// The crew keeps what the member carried.
void remove_member(RuleContext& context, const std::string& id);

/// Gives the item to the member `who`, or else to the Stash. If the Stash is full, the player says where it goes.
void gain_item(RuleContext& context, const Item& item, const std::string& who = {});
void remove_item(State& state, const Holding& holding);
/// Breaks or loses the item that the effect names, `all` that `who` carries, or one that the player picks.
void break_or_lose_items(RuleContext& context, const Effect& effect, const std::string& who);

Ship ask_ship(RuleContext& context);

}  // namespace starlane::five_parsecs
