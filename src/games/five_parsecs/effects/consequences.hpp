#pragma once

#include <string>
#include <string_view>

#include "games/five_parsecs/desk.hpp"

namespace starlane::five_parsecs {

/// Applies each effect and notes the other words. `source` names the cause in the ledger. `who` is the id of the
/// member concerned; if an effect needs one and there is none, the player is asked.
void apply_outcome(Desk& desk, const Outcome& outcome, std::string_view source, std::string who = {});

/// The effect's number, rolled or asked for if need be.
int amount_of(Desk& desk, const Effect& effect);

/// A Quest Rumor while there is a Quest.
void gain_rumors(Desk& desk, int count);
void gain_patron(Desk& desk, const Patron& patron);
void gain_rival(Desk& desk, const std::string& name);
void invade(Desk& desk);

}  // namespace starlane::five_parsecs
