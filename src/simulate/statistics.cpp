#include "simulate/statistics.hpp"

#include <algorithm>
#include <cmath>

namespace starlane::simulate {
namespace {

/// 95% of a normal distribution lies within this many standard deviations.
constexpr double deviations = 1.959964;

/// The tick of the game of this rank, from 1. A rank past either end counts as that end.
double tick_of_rank(const Timeline& timeline, double rank) {
  double seen = 0;
  for (const auto& [tick, games] : timeline) {
    seen += static_cast<double>(games);
    if (seen >= rank) return tick;
  }
  return timeline.rbegin()->first;
}

}  // namespace

Reading share_of(std::int64_t count, std::int64_t games) {
  const auto trials = static_cast<double>(games);
  const double share = static_cast<double>(count) / trials;
  const double weight = deviations * deviations / trials;
  const double centre = (share + (weight / 2)) / (1 + weight);
  const double reach = std::sqrt((weight * share * (1 - share)) + (weight * weight / 4)) / (1 + weight);
  return {share, count == 0 ? 0 : centre - reach, count == games ? 1 : centre + reach};
}

Reading mean_of(std::int64_t sum, std::int64_t sum_of_squares, std::int64_t games) {
  const auto trials = static_cast<double>(games);
  const double mean = static_cast<double>(sum) / trials;
  if (games < 2) return {mean, mean, mean};
  const double variance = std::max(0.0, static_cast<double>(sum_of_squares) - (trials * mean * mean)) / (trials - 1);
  const double reach = deviations * std::sqrt(variance / trials);
  return {mean, mean - reach, mean + reach};
}

std::optional<Reading> median_of(const Timeline& timeline) {
  const auto games = static_cast<double>(count_until(timeline));
  if (games == 0) return std::nullopt;
  const double reach = deviations * std::sqrt(games) / 2;
  return Reading{tick_of_rank(timeline, games / 2), tick_of_rank(timeline, std::floor((games / 2) - reach)),
                 tick_of_rank(timeline, (games / 2) + reach + 1)};
}

}  // namespace starlane::simulate
