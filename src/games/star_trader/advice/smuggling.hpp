#pragma once

#include "games/star_trader/advice/context.hpp"

namespace starlane::star_trader::advice {

/// By the book, a fence pays only the base price on average, so smuggling is weighed only under `dear-contraband`.
inline bool smuggles(const Trader& trader) { return trader.plays_with(HouseRule::dear_contraband); }

/// The expected takings from selling banned cargo, less the fine and the standing that it is likely to cost.
double worth_of_smuggling(const AdviceContext& context, const Valuation& valuation, const Port& port, Cargo cargo,
                          Credits base);

}  // namespace starlane::star_trader::advice
