#pragma once

#include <optional>

#include "games/star_trader/actions/action.hpp"
#include "games/star_trader/transit/legs.hpp"

// Leaving, following a course leg by leg, and being towed when there is no way to fly.

namespace starlane::star_trader {

/// Flies a leg, and puts what follows on the agenda: signals, encounters, the clock, missions, and the port.
void depart(Trader& trader, const World& world, const Leg& leg, Referee& referee);
/// At the end of a leg: flies the next if nothing needs the player, and says whether it did.
bool stay_the_course(Trader& trader, const World& world, Referee& referee);
/// One tick's d6 for a tow.
void listen_for_a_tow(Trader& trader, const World& world, Referee& referee);

/// The one leg that `travel` would take straight there: the WAN if it serves. Fuel is not looked at.
std::optional<Leg> direct_leg(const Trader& trader, const World& world, const Travel& travel);

Verdict check(const Trader& trader, const World& world, const Travel& travel);
void carry_out(Trader& trader, const World& world, const Travel& travel, Referee& referee);
Verdict check(const Trader& trader, const World& world, const CallForTow& call);
void carry_out(Trader& trader, const World& world, const CallForTow& call, Referee& referee);

}  // namespace starlane::star_trader
