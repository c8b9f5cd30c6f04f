#pragma once

#include <cstdint>
#include <vector>

#include "oracle/odds.hpp"

// Arithmetic on lists of outcomes. Each operation pays for its work before it starts.

namespace starlane {

/// Keeps the work of one expression's odds within the limits.
class OddsBudget {
 public:
  void spend(std::int64_t steps);
  static void hold(std::size_t totals);

 private:
  std::int64_t spent_ = 0;
};

/// In order, with equal totals merged.
Distribution tidied(Distribution outcomes, OddsBudget& budget);
double chance_of(const Distribution& outcomes);

/// Adds `source` to `target`, its totals moved by `shift` and its chances scaled by `weight`.
void mix_into(Distribution& target, const Distribution& source, std::int64_t shift, double weight, OddsBudget& budget);

/// Of an operation on two independent rolls.
Distribution combined(DicePart::Kind operation, const Distribution& left, const Distribution& right,
                      OddsBudget& budget);
/// Of the sum of `count` independent rolls.
Distribution sum_of(std::int64_t count, const Distribution& each, OddsBudget& budget);
/// Of what each value is worth to a selection.
Distribution scored(Distribution values, const Selection& selection, OddsBudget& budget);

/// The chances of 0 to `tries` successes.
std::vector<double> binomial_chances(int tries, double chance, OddsBudget& budget);

/// Members of a pool that all fall in the same way.
struct LikeDice {
  int count = 0;
  Distribution each;
};

/// Of the total that a selection makes of a pool.
Distribution selected_from(const std::vector<LikeDice>& pool, const Selection& selection, OddsBudget& budget);

}  // namespace starlane
