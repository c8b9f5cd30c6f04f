#pragma once

#include <string>

#include "games/star_trader/missions/resolution.hpp"
#include "games/star_trader/transit/travel.hpp"

namespace starlane::star_trader {

/// Gives a phrase such as "Primary link" or "oddspace, 2 jumps", or the distance if there is no direct leg.
std::string describe(const Travel& travel, const Trader& trader, const World& world);
/// Gives the distance from the ship, such as "one WAN link" or "3 jumps".
std::string how_far(const Trader& trader, const World& world, Hex to);
/// What a port is, who is met on the way there, what it needs and sells, and what it is known to pay for the cargo
/// aboard.
std::string prospects_at(const Trader& trader, const World& world, const Port& port);
Words goods_list(const Trader& trader, const Port& port);
/// Every cargo that is neither strategic nor exotic.
CargoSet common_cargo();
/// The cargo that is aboard or for sale here, or else all common cargo.
CargoSet cargo_at_hand(const Trader& trader, const World& world);
/// Which of these the port needs, and does not ban.
Words needs_list(const Trader& trader, const Port& port, CargoSet among);
/// Gives the exact chance of full success with this ship and crew, such as "33%".
std::string odds_of_success(const Mission& mission, const Ship& ship, const World& world);
std::string whole_percent(double chance);
/// Gives a phrase such as "-1 Avaros" for each faction that a failure would offend.
Words standing_lost_in(const MissionStakes& stakes, const Trader& trader);
/// Gives a phrase such as "no pay, -1 Avaros and a complication".
std::string describe_failure(const MissionStakes& stakes, const Trader& trader);
/// Names the rolls that this role helps with, such as "market rolls".
std::string_view duties_of(Role role);

}  // namespace starlane::star_trader
