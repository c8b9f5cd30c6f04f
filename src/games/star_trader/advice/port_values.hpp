#pragma once

#include <array>
#include <list>
#include <vector>

#include "games/star_trader/advice/neighbourhood.hpp"

namespace starlane::star_trader::advice {

/// A cargo, and as much of it as the captain would carry.
struct CandidateLoad {
  Cargo cargo = Cargo::raw_materials;
  int slots = 0;
  /// The base price of one slot.
  double base = 0;

  bool operator==(const CandidateLoad&) const = default;
};

/// Lists the cargo aboard, and the most valuable cargo for sale nearby.
std::vector<CandidateLoad> loads_worth_weighing(const Trader& trader, const Valuation& valuation, CargoSet for_sale);

/// The expected profit of arriving at each nearby port, empty or with each load, and trading well from there. It is
/// computed backwards from a few legs ahead. Cargo counts at its base price.
class PortValues {
 public:
  /// `errands` gives the value of visiting each stop for reasons other than cargo.
  PortValues(const AdviceContext& context, const Valuation& valuation, const Neighbourhood& around,
             std::vector<CandidateLoad> loads, std::vector<double> errands);

  const std::vector<CandidateLoad>& loads() const { return loads_; }
  const std::vector<double>& errands() const { return errands_; }
  /// Makes `worth_of` favour the ways that lead towards a distant port.
  void steer(const FarRoute* route, double pull, const Neighbourhood& around);
  /// The value of taking a way with an empty hold.
  double worth_of(const Way& way) const;
  /// What one slot of `loads()[load]` adds to `worth_of(way)`, beyond its base price.
  double premium(const Way& way, std::size_t load) const;

 private:
  /// One port's prices for one load.
  struct Deal {
    /// The base price less the asking price, if the load is for sale.
    std::optional<double> margin;
    /// The share of the load that the port has in stock, and the share of its offer that is left after any sag.
    double stocked = 1;
    double unsagged = 1;
    /// This is null if the load cannot be sold there.
    const Quote* this_season = nullptr;
    /// The quote after the Season ends and the port forgets its market roll.
    const Quote* next_season = nullptr;
  };
  /// One value for each load, then one for the empty hold. The size is even so that compilers can vectorise pairs.
  using Worths = std::array<double, 2 * ((enum_count<Cargo> / 2) + 1)>;

  void add_deals(const AdviceContext& context, const Valuation& valuation, const Stop& stop, CargoSet in_the_news);
  Worths worths_on_arrival(std::size_t stop, bool this_season, const Neighbourhood& around) const;

  std::vector<CandidateLoad> loads_;
  /// Indexed by stop, then by load.
  std::vector<Deal> deals_;
  std::list<Quote> unusual_quotes_;
  std::vector<double> errands_;
  std::vector<double> mission_bonuses_;
  std::vector<double> heading_bonuses_;
  /// What an inspection on the way to each stop would cost.
  std::vector<Worths> forfeits_;
  std::vector<Worths> arrivals_;
};

bool trades_at(const Trader& trader, const Port& port);
/// Whether the port would sell this to the captain. The adviser never buys exotic cargo.
bool may_buy(const Trader& trader, const Port& port, Cargo cargo);
/// The price of one slot, unrounded.
double price_of(const Trader& trader, const Port& port, Cargo cargo);

}  // namespace starlane::star_trader::advice
