#pragma once

#include <vector>

#include "games/star_trader/actions/action.hpp"

// The prompt and the bots both play the whole game through these functions.

namespace starlane::star_trader {

/// Follows the book's "Starting the Game". `home` is the port of a campaign on a map. The first docking is left as a
/// step.
Trader start_game(const World& world, ShipType ship, HouseRules house_rules, std::optional<Hex> home, Referee& referee,
                  std::optional<AmbitionKind> ambition = {});

/// The actions that might be legal now, likeliest first.
std::vector<Action> candidates(const Trader& trader, const World& world);
Verdict judge(const Trader& trader, const World& world, const Action& action);
/// Does a legal action. Then call `step` for as long as `has_step`.
void perform(Trader& trader, const World& world, const Action& action, Referee& referee);

inline bool has_step(const Trader& trader) { return !trader.agenda.empty() && !trader.combat && !trader.ending; }
void step(Trader& trader, const World& world, Referee& referee);

}  // namespace starlane::star_trader
