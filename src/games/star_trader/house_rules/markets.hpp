#pragma once

#include <optional>

#include "games/star_trader/state/trader.hpp"

// The house rules `sagging-markets` and `limited-stock`. A rival trader moves markets in the same ways.

namespace starlane::star_trader {

/// The percentage by which recent sales have lowered a port's offer for a cargo.
int sag_at(const Trader& trader, Hex port, Cargo cargo);
/// The slots that a ship would find for sale if it docked now. Nothing means that there is no limit.
std::optional<int> stock_on_arrival(const Trader& trader, const Port& port, Cargo cargo);
/// Like `stock_on_arrival`, less what the captain has bought on this visit.
std::optional<int> stock_left(const Trader& trader, const Port& port, Cargo cargo);

/// These two count a trade of the current visit.
void note_sale(Trader& trader, Cargo cargo, int slots);
void note_purchase(Trader& trader, Cargo cargo, int slots);
/// An offer stands until the ship leaves, so only then do the visit's trades move the market.
void settle_market(Trader& trader);

void sag_market(Trader& trader, Hex port, Cargo cargo, int slots_sold);
void deplete_stock(Trader& trader, Hex port, Cargo cargo, int slots_bought);
/// Drops the records of markets that have recovered, which keeps the save small.
void forget_recovered_markets(Trader& trader);

}  // namespace starlane::star_trader
