#pragma once

#include <functional>
#include <map>
#include <string>

#include "games/star_trader/advice/counsel.hpp"
#include "games/star_trader/advice/stakes.hpp"
#include "games/star_trader/geography/places.hpp"

namespace starlane::star_trader::advice {

/// Does an action that rolls no die and takes no time, on the game itself or on a copy of it.
using Hand = std::function<void(const Action&)>;

/// The open ports near each hex, by the ship's reach. They never change on a map.
using NearbyPorts = std::map<std::pair<Hex, int>, std::vector<Nearby>>;

/// One stretch of advice: some business in port, and then one move that rolls dice or takes time.
/// The bot and `advise` both run it. They differ only in the hand, and in whether the reasons are wanted.
struct Turn {
  const Trader& trader;
  /// The real map: for the port where the ship is, and for what is legal.
  const World& world;
  /// The players' map: for everywhere else.
  const World& chart;
  Odds& odds;
  NearbyPorts& nearby;
  const Hand& hand;
  /// Null for a bot, so that no text is made.
  Counsel* counsel = nullptr;

  Stakes stakes() const { return {trader, world, odds}; }
  std::string name_of_place(Hex hex) const { return name_at(trader, chart, hex); }
  bool allows(const Action& action) const;

  /// Does some business if it is legal, and says whether it was.
  bool take(const Action& action, const auto& reason) const {
    if (!allows(action)) return false;
    if (counsel != nullptr) note(action, reason());
    hand(action);
    return true;
  }

  /// The move that ends the turn. It is left for the caller to make.
  Action finish(const Action& action, const auto& reason) const {
    if (counsel != nullptr) note(action, reason());
    return action;
  }

  void remark(const auto& words) const {
    if (counsel != nullptr) counsel->remarks.push_back(words());
  }

  void note(const Action& action, std::string reason) const;
};

/// The words for a legal action. A place is named as `chart` knows it.
Words command_for(const Action& action, const Trader& trader, const World& world, const World& chart);

/// A mean, to the nearest credit.
Credits about(double credits);

}  // namespace starlane::star_trader::advice
