#pragma once

#include <optional>
#include <string>

#include "games/star_trader/actions/action.hpp"

// The house rule `ambitions`.

namespace starlane::star_trader {

/// Lays the stages out across the map. Without a `kind`, one is picked at random.
void begin_ambition(Trader& trader, const World& world, std::optional<AmbitionKind> kind, Referee& referee);

/// Null if there is no ambition, or it has been won or lost.
inline const Stage* next_stage(const Trader& trader) {
  return trader.ambition ? trader.ambition->next_stage() : nullptr;
}
inline bool has_won(const Trader& trader) { return trader.ambition && trader.ambition->won_at; }
/// Gives a phrase such as "86 ₡, 4 Foodstuffs and no debt".
std::string needs_of(const Ambition& ambition, int stage);
/// Gives a phrase such as "open a warehouse at Osk (3 jumps), with 258 ₡".
std::string describe_next_stage(const Trader& trader, const World& world);

Verdict check(const Trader& trader, const World& world, const Pursue& pursue);
void carry_out(Trader& trader, const World& world, const Pursue& pursue, Referee& referee);

}  // namespace starlane::star_trader
