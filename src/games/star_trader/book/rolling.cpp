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

Credits roll_between(Credits least, Credits most, Referee& referee) {
  const auto extra = referee.pick(static_cast<std::size_t>((most - least).amount()) + 1);
  return least + Credits{static_cast<std::int64_t>(extra)};
}

}  // namespace starlane::star_trader
