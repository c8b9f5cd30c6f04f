#pragma once

#include "document/report.hpp"
#include "games/star_trader/routing/plan.hpp"

namespace starlane::star_trader {

/// A plan on a sector, from where the ship is: its legs with their odds, and what to beware of.
Report plan_report(const Trader& trader, const World& world, const Plan& plan, Aim by);
/// How the plan was weighed, for `--explain`.
Words plan_workings(const Trader& trader, const World& world, const Plan& plan, Aim by);

/// A link that was rolled for play without a sector, with the odds of each way to fly it. `plan` is the way chosen.
Report link_report(const Trader& trader, const World& world, const Link& link, const Plan& plan);

/// One id a line.
std::string ids_on_the_way(const Region& region, const std::vector<Hex>& places);
/// Where the ship is, then the end of each leg.
std::vector<Hex> places_of(const Trader& trader, const Plan& plan);

}  // namespace starlane::star_trader
