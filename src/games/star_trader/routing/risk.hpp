#pragma once

#include <map>
#include <tuple>

#include "games/star_trader/transit/flight.hpp"

namespace starlane::star_trader {

/// Weighs legs for one ship on one map. A leg's risk is the number of troubles to expect on it: a transit roll that
/// is not clean, an inspection that the roll brings, each encounter that is due, and each point of standing lost.
class RiskGauge {
 public:
  /// Risks are whole numbers, so that sums compare alike everywhere. This is one trouble.
  static constexpr int one_trouble = 10'000;

  RiskGauge(const Trader& trader, const World& world) : trader_(trader), world_(world) {}

  int risk_of(const Leg& leg);

 private:
  int risk_of_roll(const TransitRoll& roll, Via via);

  const Trader& trader_;
  const World& world_;
  std::map<std::tuple<Via, int, bool>, int> rolls_;
};

/// The exact chances of one leg, from 0 to 1.
struct LegOdds {
  double clean = 0;
  double inspection = 0;
  /// Of one or more.
  double encounter = 0;
  double lost = 0;
};

/// Flies the leg, with a full tank, once for every way that its dice can fall. Where the captain has a choice, the
/// milder complication is taken and a toll is paid. For a leg of several jumps, these are the odds of one.
LegOdds odds_of_leg(const Trader& trader, const World& world, Leg leg);

}  // namespace starlane::star_trader
