#pragma once

#include <cstdint>
#include <vector>

#include "oracle/dice.hpp"

namespace starlane {

/// Steps of arithmetic that the odds of one expression may take.
inline constexpr std::int64_t max_odds_work = 400'000'000;
/// Different totals that they may hold.
inline constexpr std::int64_t max_odds_totals = 200'000;

/// A total and its chance, from 0 to 1.
struct TotalChance {
  std::int64_t total = 0;
  double chance = 0;

  bool operator==(const TotalChance&) const = default;
};

/// By rising total.
using Distribution = std::vector<TotalChance>;

/// How an expression falls.
struct Odds {
  Distribution outcomes;
  /// No more than this much chance was cut off the ends of exploding dice.
  double cut_off = 0;

  double mean() const;
  double deviation() const;
  double chance_of_at_least(std::int64_t total) const;
};

/// Worked out exactly, with no sampling. Past the limits it is `BadInput`.
Odds odds_of(const Dice& dice);

}  // namespace starlane
