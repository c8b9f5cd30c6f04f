#pragma once

#include "games/star_trader/geography/world.hpp"
#include "games/star_trader/state/trader.hpp"

// The rival captain, who races for the ambition, and under the house rule `rival-trader` works the markets.

namespace starlane::star_trader {

/// How much of the race the rival has run.
int rivals_percent(const Ambition& ambition);
/// The tick at which the rival would finish on average rolls.
int rivals_expected_finish(const Trader& trader);

void play_rivals_month(Trader& trader, const World& world, Referee& referee);

}  // namespace starlane::star_trader
