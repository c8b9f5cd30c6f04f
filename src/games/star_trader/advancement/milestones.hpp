#pragma once

#include "games/star_trader/state/trader.hpp"

// The Network Track, and the capital threshold.

namespace starlane::star_trader {

enum class Milestone { local_reputation, trusted_operator, faction_agent, neutral_ground, burned, capital_threshold };
constexpr auto enum_ids(Milestone /*tag*/) {
  return ids("local-reputation", "trusted-operator", "faction-agent", "neutral-ground", "burned", "capital-threshold");
}

/// What a milestone unlocks follows from standing or capital, so the rules test those.
bool has_reached(const Trader& trader, Milestone milestone);

}  // namespace starlane::star_trader
