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
Outcomes tidied(Outcomes outcomes, OddsBudget& budget);
double chance_of(const Outcomes& outcomes);

/// Adds `source` to `target`, its totals moved by `shift` and its chances scaled by `weight`.
void mix_into(Outcomes& target, const Outcomes& source, std::int64_t shift, double weight, OddsBudget& budget);

/// Of an operation on two independent rolls.
Outcomes combined(DicePart::Kind operation, const Outcomes& left, const Outcomes& right, OddsBudget& budget);
/// Of the sum of `count` independent rolls.
Outcomes sum_of(std::int64_t count, const Outcomes& each, OddsBudget& budget);
/// Of what each value is worth to a selection.
Outcomes scored(Outcomes values, const Selection& selection, OddsBudget& budget);

/// The chances of 0 to `tries` successes.
std::vector<double> binomial_chances(int tries, double chance, OddsBudget& budget);

/// Members of a pool that all fall in the same way.
struct LikeDice {
  int count = 0;
  Outcomes each;
};

/// Of the total that a selection makes of a pool.
Outcomes selected_from(const std::vector<LikeDice>& pool, const Selection& selection, OddsBudget& budget);

}  // namespace starlane
