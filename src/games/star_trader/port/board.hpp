#pragma once

#include <vector>

#include "games/star_trader/actions/action.hpp"
#include "games/star_trader/geography/world.hpp"
#include "games/star_trader/state/trader.hpp"

// Port Procedure, 5: the Mission Board; and Exclusive Contracts.

namespace starlane::star_trader {

/// Why this captain cannot read the port's own board; empty if they can.
std::string_view board_closed_because(const Trader& trader, const Port& port);
/// All that the port posts for this captain.
std::vector<Mission> roll_board(const Trader& trader, const World& world, const Port& port, Referee& referee);
/// Rolls the board of a visit, tells it, and puts any standing order to the player.
void post_board(Trader& trader, const World& world, const Port& port, Referee& referee);

Verdict check(const Trader& trader, const World& world, const Accept& accept);
void carry_out(Trader& trader, const World& world, const Accept& accept, Referee& referee);
Verdict check(const Trader& trader, const World& world, const Reroll& reroll);
void carry_out(Trader& trader, const World& world, const Reroll& reroll, Referee& referee);

}  // namespace starlane::star_trader
