#pragma once

#include <memory>
#include <string>

#include "games/star_trader/advice/lookahead.hpp"

namespace starlane::star_trader::advice {

/// Returns the world without the GM's secrets, or the same world if it has none.
std::shared_ptr<const World> players_world(const std::shared_ptr<const World>& world);

/// Chooses moves for one campaign, using only its state and what the players know. It rolls no dice, and only caches
/// what it could compute again, so asking again partway through a plan gives the rest of that plan.
class Adviser {
 public:
  /// The arguments must outlive the adviser.
  Adviser(const World& world, const World& known_world, Odds& odds)
      : world_(world), known_world_(known_world), odds_(odds) {}

  /// The caller must make this move before it asks for another.
  Action next_move(const Trader& trader) { return next_move(trader, nullptr); }
  std::string answer(const Trader& half_played, const Question& question);

  /// From now on flies only between the best two ports nearby. It keeps the pair that it has while both stay open.
  void keep_to_a_shuttle(const Trader& trader);

  /// Lists the moves up to the first that rolls dice or takes time, with their reasons and odds.
  Advice advise(Trader trader);
  Advice advise(const Trader& half_played, const Question& question);

 private:
  Action next_move(const Trader& trader, Advice* advice);

  const World& world_;
  const World& known_world_;
  Odds& odds_;
  NearbyPorts nearby_;
  FarRoute far_route_;
  Lookahead lookahead_;
  std::optional<Shuttle> shuttle_;
};

}  // namespace starlane::star_trader::advice
