#pragma once

#include <optional>

#include "games/star_trader/advice/context.hpp"

namespace starlane::star_trader::advice {

/// The expected gain or loss in credits from the rest of a fight, counting repairs, the risk to the ship and any
/// bounty.
struct FightValues {
  double fleeing = 0;
  /// The value of attacking now, and then doing whichever is better each round. It is absent without a gun.
  std::optional<double> attacking;

  double best() const { return std::max(fleeing, attacking.value_or(fleeing)); }
};

/// It leaves out the advantage that a miss gives the other side.
FightValues values_of_fight(const AdviceContext& context, const Combat& combat);

}  // namespace starlane::star_trader::advice
