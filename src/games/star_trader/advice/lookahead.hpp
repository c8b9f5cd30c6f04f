#pragma once

#include <optional>

#include "games/star_trader/advice/port_values.hpp"

namespace starlane::star_trader::advice {

/// Caches the nearby ports and their values between moves, because computing them takes most of the adviser's time. The
/// results always equal those of a new `Lookahead`.
class Lookahead {
 public:
  void update(const AdviceContext& context, const Valuation& valuation);
  /// Call this after any change other than a sale, a purchase, refuelling or a payment.
  void forget() { inputs_.reset(); }

  const Neighbourhood& around() const { return *around_; }
  const PortValues& port_values() const { return *port_values_; }

 private:
  /// The inputs to the cache that a sale, a purchase or a payment can change.
  struct Inputs {
    EnumMap<Faction, int> standing;
    DebtStage stage = DebtStage::none;
    std::optional<Hex> onward;

    bool operator==(const Inputs&) const = default;
  };

  std::optional<Inputs> inputs_;
  double load_ = 0;
  std::optional<Neighbourhood> around_;
  std::optional<PortValues> port_values_;
};

}  // namespace starlane::star_trader::advice
