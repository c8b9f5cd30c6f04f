#pragma once

#include <map>
#include <optional>
#include <string>

#include "games/star_trader/advice/advice.hpp"
#include "games/star_trader/advice/far_route.hpp"
#include "games/star_trader/advice/valuation.hpp"
#include "games/star_trader/geography/places.hpp"

namespace starlane::star_trader::advice {

using Suggestion = std::optional<Action>;

/// An open port within a few oddspace jumps.
struct OddspaceNeighbour {
  Hex hex;
  int jumps = 1;
  /// The slow check for bypassed chokepoints is needed only when this is true.
  bool passes_chokepoint = false;
};

/// Caches the neighbours for each hex and jump range, since they never change on a map.
using NearbyPorts = std::map<std::pair<Hex, int>, std::vector<OddspaceNeighbour>>;

/// Two ports to fly between, and nowhere else. Only a bot that is a yardstick for the advice has one.
struct Shuttle {
  Hex one;
  Hex other;

  bool calls_at(Hex hex) const { return hex == one || hex == other; }
};

/// A reason is either fixed text or a function that formats it, so that a bot pays for no formatting.
std::string text_of(const auto& reason) {
  if constexpr (requires { reason(); }) {
    return reason();
  } else {
    return std::string(reason);
  }
}

/// Everything that the adviser uses to choose one move.
struct AdviceContext {
  const Trader& trader;
  /// The real map is used only for the current port and to check that a move is legal.
  const World& world;
  /// The players' map is used for every other port.
  const World& known_world;
  Odds& odds;
  NearbyPorts& nearby;
  FarRoute& far_route;
  /// Collects the reasons. It is null for a bot, so that no text is made.
  Advice* advice = nullptr;
  std::optional<Shuttle> shuttle = {};

  Valuation valuation() const { return {trader, world, odds}; }
  std::string name_of_place(Hex hex) const { return name_at(trader, known_world, hex); }
  bool allows(const Action& action) const;

  /// Records the reason for a move that is known to be legal, and returns the move.
  Action choose(const Action& action, const auto& reason) const {
    if (advice != nullptr) note(action, text_of(reason));
    return action;
  }

  Suggestion choose_if_legal(const Action& action, const auto& reason) const {
    return allows(action) ? Suggestion(choose(action, reason)) : std::nullopt;
  }

  void note(const Action& action, std::string reason) const;
};

/// Returns the words that a player would type, with places named as in `known_world`.
Words command_for(const Action& action, const Trader& trader, const World& world, const World& known_world);

Credits to_credits(double credits);

}  // namespace starlane::star_trader::advice
