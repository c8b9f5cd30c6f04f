#pragma once

#include <memory>
#include <string>

#include "games/star_trader/advice/turn.hpp"

namespace starlane::star_trader::advice {

/// The world as the players know it: the same one, unless the GM hides something.
std::shared_ptr<const World> players_chart(const std::shared_ptr<const World>& world);

/// Advises on one campaign. What it says follows from the state and the players' chart alone: it is given no dice,
/// and remembers nothing but sums that it could do again.
class Adviser {
 public:
  /// All three must outlive it.
  Adviser(const World& world, const World& chart, Odds& odds) : world_(world), chart_(chart), odds_(odds) {}

  /// For a bot: does the port's business through `hand`, and returns the move to make next.
  Action take_turn(const Trader& trader, const Hand& hand) { return play(trader, hand, nullptr); }
  std::string answer(const Trader& half_played, const Question& question);

  /// For a player: the same turn, played on a copy, with its reasons and figures.
  Counsel counsel(Trader trader);
  Counsel counsel(const Trader& half_played, const Question& question);

 private:
  Action play(const Trader& trader, const Hand& hand, Counsel* counsel);

  const World& world_;
  const World& chart_;
  Odds& odds_;
  NearbyPorts nearby_;
};

}  // namespace starlane::star_trader::advice
