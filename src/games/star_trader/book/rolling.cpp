#include "games/star_trader/book/rolling.hpp"

#include <algorithm>
#include <cstdlib>

namespace starlane::star_trader {
namespace {

int highest_of(const Pool& pool, std::string_view purpose, Referee& referee) {
  int highest = 0;
  for (int die = 0; die < pool.dice; ++die) highest = std::max(highest, referee.roll(pool.sides, purpose));
  if (pool.crew > 0) highest = std::max(highest, referee.roll(pool.crew, purpose));
  return highest;
}

double chance_of_all(double chance, int times) {
  double all = 1;
  for (int time = 0; time < times; ++time) all *= chance;
  return all;
}

double chance_of_at_most(int result, const Pool& pool) {
  const auto on_a_die = [&](int sides) { return result < sides ? static_cast<double>(result) / sides : 1.0; };
  const double once = chance_of_all(on_a_die(pool.sides), pool.dice) * on_a_die(pool.crew);
  return pool.edge >= 0 ? chance_of_all(once, 1 + pool.edge) : 1 - chance_of_all(1 - once, 1 - pool.edge);
}

}  // namespace

int roll_pool(const Pool& pool, std::string_view purpose, Referee& referee) {
  int result = highest_of(pool, purpose, referee);
  for (int again = 0; again < std::abs(pool.edge); ++again) {
    const int other = highest_of(pool, purpose, referee);
    result = pool.edge > 0 ? std::max(result, other) : std::min(result, other);
  }
  if (pool.edge != 0) referee.explain("With {}: {} counts", pool.edge > 0 ? "advantage" : "disadvantage", result);
  return result;
}

std::map<int, double> odds_of_pool(const Pool& pool) {
  std::map<int, double> odds;
  double below = 0;
  for (int result = 0; result <= std::max(pool.sides, pool.crew); ++result) {
    const double at_most = chance_of_at_most(result, pool);
    if (at_most > below) odds[result] = at_most - below;
    below = at_most;
  }
  return odds;
}

Credits roll_between(Credits least, Credits most, Referee& referee) {
  const auto extra = referee.pick(static_cast<std::size_t>((most - least).amount()) + 1);
  return least + Credits{static_cast<std::int64_t>(extra)};
}

}  // namespace starlane::star_trader
