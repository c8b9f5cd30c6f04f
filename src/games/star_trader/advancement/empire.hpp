#pragma once

#include "games/star_trader/actions/action.hpp"

namespace starlane::star_trader {

/// Whether the captain has ever reached the book's capital threshold: no debt, and a cash reserve.
bool has_capital(const Trader& trader);
void note_capital(Trader& trader, Referee& referee);
/// The captain may keep one route for each faction at standing +1 or better.
int route_limit(const Trader& trader);

/// Whether the captain has the means to found routes. The house rule `rich-routes` needs no capital threshold.
bool may_found_routes(const Trader& trader);

struct RouteTerms {
  Credits cost;
  /// What it earns each month.
  Credits income;
};
/// The terms of a route from the ship's port to another.
RouteTerms route_terms(const Trader& trader, const World& world, Hex to);

void accrue_route_income(Trader& trader, Referee& referee);
/// Collects from the routes that end at this port.
void collect_route_income(Trader& trader, Referee& referee);
/// Ends the routes that are lost to low standing or neglect, and any over the limit.
void review_routes(Trader& trader, Referee& referee);
void close_routes_at(Trader& trader, Hex port, Referee& referee);

Verdict check(const Trader& trader, const World& world, const Establish& establish);
void carry_out(Trader& trader, const World& world, const Establish& establish, Referee& referee);

}  // namespace starlane::star_trader
