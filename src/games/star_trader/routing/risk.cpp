#include "games/star_trader/routing/risk.hpp"

#include <cmath>

#include "core/referees.hpp"
#include "games/star_trader/transit/chokepoints.hpp"

namespace starlane::star_trader {

int RiskEstimator::risk_of_roll(const TransitRoll& roll, Via via) {
  if (!roll.needed) return 0;
  const auto [known, is_new] = rolls_.try_emplace({via, roll.pool.advantage, roll.watched});
  if (!is_new) return known->second;
  const auto& table = via == Via::wan ? world_.tables.wan_transit : world_.tables.oddspace_transit;
  double troubles = 0;
  for (const auto& [result, chance] : exact_odds([&](Referee& referee) { return roll_pool(roll.pool, "", referee); })) {
    if (table.at(result) != Outcome::success) troubles += chance;
    if (roll.brings_inspection(result)) troubles += chance;
  }
  return known->second = static_cast<int>(std::lround(troubles * risk_unit));
}

int RiskEstimator::risk_of(const Leg& leg) {
  const int certain = encounters_on(trader_, world_, leg) + (is_raided(trader_, leg) ? 1 : 0) +
                      static_cast<int>(chokepoints_bypassed(trader_, world_, leg).size());
  return (certain * risk_unit) + (leg.jumps * risk_of_roll(transit_roll_for(trader_, world_, leg), leg.via));
}

LegOdds odds_of_leg(const Trader& trader, const World& world, Leg leg) {
  leg.jumps = 1;
  LegOdds odds;
  Flight flight;
  // The trader is copied for every outcome, and of the ports' records a flight reads only the polities.
  Trader lean = trader;
  std::erase_if(lean.ports, [](const auto& entry) { return !entry.second.polity; });
  Trader copy;
  for_each_dice_outcome(
      [&](Referee& referee) {
        copy = lean;
        copy.ship.fuel = copy.ship.tank();
        flight = fly(copy, world, leg, referee);
      },
      [&](double chance) {
        if (flight.outcome == Outcome::success) odds.clean += chance;
        if (flight.inspected) odds.inspection += chance;
        if (flight.encounters + flight.raids > 0) odds.encounter += chance;
        if (flight.lost) odds.lost += chance;
      });
  // Rounding removes floating-point error, so that a certainty is exactly 1.
  for (double* chance : {&odds.clean, &odds.inspection, &odds.encounter, &odds.lost}) {
    *chance = std::round(*chance * 1e12) / 1e12;
  }
  return odds;
}

}  // namespace starlane::star_trader
