#pragma once

#include <optional>
#include <vector>

#include "core/page.hpp"
#include "games/star_trader/geography/world.hpp"
#include "games/star_trader/state/trader.hpp"

namespace starlane::star_trader {

/// An offer that another port made, and that still holds as far as the captain knows.
struct KnownMarket {
  Hex port;
  Credits price;
  int tick = 0;
  bool is_banned = false;
  /// The percentage by which recent sales have lowered it, under a house rule.
  int sag = 0;
};

/// What the captain knows about one cargo. Every price is for one slot.
struct TradeLine {
  Cargo cargo;
  int aboard = 0;
  /// The mean cost of what is aboard.
  std::optional<Credits> paid = {};
  /// What this port asks, and what it offers.
  std::optional<Credits> buy = {};
  std::optional<Credits> sell = {};
  /// The slots left for sale here, if a house rule limits them.
  std::optional<int> stock = {};
  std::optional<KnownMarket> best = {};

  /// Whether a port once made an offer that no longer holds.
  bool had_offer = false;

  /// What to say in place of a best market.
  std::string_view lack_of_offer() const { return had_offer ? "expired" : "untested"; }
  bool is_at_hand() const { return aboard > 0 || buy; }
  /// The best market's price, less the price here, or else less what was paid.
  std::optional<Credits> margin() const;
};

/// A line for each cargo that is aboard, for sale here, or has a known market. It rolls nothing and guesses nothing.
std::vector<TradeLine> trade_table(const Trader& trader, const World& world);

/// A price without its sign, or nothing.
std::string price_cell(std::optional<Credits> price);
/// "+28", in the tone of a gain or a loss.
Span margin_cell(std::optional<Credits> margin);

}  // namespace starlane::star_trader
