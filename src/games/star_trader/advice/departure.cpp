#include "games/star_trader/advice/departure.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "games/star_trader/advice/long_term.hpp"
#include "games/star_trader/advice/smuggling.hpp"
#include "games/star_trader/advice/weights.hpp"
#include "games/star_trader/clock/conditions.hpp"
#include "games/star_trader/debt/loan.hpp"
#include "games/star_trader/house_rules/markets.hpp"
#include "games/star_trader/port/market.hpp"
#include "games/star_trader/port/services.hpp"
#include "games/star_trader/ship/crew.hpp"
#include "games/star_trader/standing/contraband.hpp"

namespace starlane::star_trader::advice {
namespace {

/// One cargo's prices at this port, per slot.
struct Ware {
  Cargo cargo = Cargo::raw_materials;
  double base = 0;
  int held = 0;
  int sellable = 0;
  double offer = 0;
  std::optional<double> price;
  int stock = 0;
  /// What a slot gains, beyond its base price, by being carried on the way under consideration.
  double premium = 0;

  double gain_by_selling() const { return offer - base - premium; }
  double gain_by_buying() const { return premium + base - *price; }
};

/// A departure under construction, with the cash and hold space that it leaves.
struct Draft {
  Departure departure;
  double cash = 0;
  int room = 0;

  void sell(const Ware& ware, int slots) {
    departure.sell[ware.cargo] += slots;
    departure.worth += slots * ware.gain_by_selling();
    cash += slots * ware.offer;
    room += slots;
  }

  void buy_all(const Ware& ware, double reserve) {
    if (!ware.price || ware.gain_by_buying() <= 0) return;
    const int most = std::min(room, ware.stock - departure.buy[ware.cargo]);
    const int slots = static_cast<int>(std::clamp<double>((cash - reserve) / std::max(*ware.price, 1.0), 0, most));
    departure.buy[ware.cargo] += slots;
    departure.worth += slots * ware.gain_by_buying();
    cash -= slots * *ware.price;
    room -= slots;
  }
};

double penalty_for_missing(const Loan& loan) {
  // Once the lender has ordered the ship seized, there is nothing worse to come.
  if (loan.stage == DebtStage::seizure) return 0;
  const std::array penalties{warning_penalty, repossession_penalty, seizure_penalty};
  return penalties[std::min(static_cast<std::size_t>(loan.missed), penalties.size() - 1)];
}

/// Tries a few sensible ways of loading the ship for each way out, and keeps the best.
class DeparturePlanner {
 public:
  DeparturePlanner(const AdviceContext& context, const Valuation& valuation, const PortValues& port_values)
      : trader_(context.trader), port_values_(port_values) {
    const auto port = trader_.visit ? std::optional(port_here(trader_, context.world)) : std::nullopt;
    const bool trades = port && trades_at(trader_, *port);
    const CargoSet goods = trades ? goods_at(trader_, *port) : CargoSet{};
    if (port) fuel_price_ = amount_of(refuel_price(trader_, *port));
    room_ = slots_free(trader_, context.world);
    wares_.reserve(port_values.loads().size());
    for (const CandidateLoad& load : port_values.loads()) {
      Ware& ware = wares_.emplace_back(Ware{load.cargo, load.base, trader_.ship.slots_of(load.cargo)});
      if (goods.has(load.cargo) && may_buy(trader_, *port, load.cargo)) {
        ware.price = price_of(trader_, *port, load.cargo);
        ware.stock = stock_left(trader_, *port, load.cargo).value_or(trader_.ship.stats().hold);
      }
      if (!trades || ware.held == 0) continue;
      const bool is_banned = is_banned_at(trader_, load.cargo, *port);
      if (is_banned && !smuggles(trader_)) continue;
      ware.sellable =
          std::min(sellable_slots(trader_.ship, load.cargo, port->hex), slots_to_spare(context, load.cargo));
      if (ware.sellable == 0) continue;
      const Credits base = peek_cargo(trader_.ship, load.cargo, ware.sellable, port->hex).base;
      ware.offer = is_banned ? worth_of_smuggling(context, valuation, *port, load.cargo, base)
                             : amount_of(offer_for(trader_, context.world, *port, load.cargo, ware.sellable));
      ware.offer /= ware.sellable;
    }
  }

  /// Returns nothing if the ship cannot go that way, or if no load could make it worth more than `to_beat`.
  std::optional<Departure> best_by(const Way& way, double to_beat) {
    best_.reset();
    const Ship& ship = trader_.ship;
    // A trip of several jumps carries one spare fuel, in case a complication burns some.
    const int wanted = std::min(way.fuel() + (way.fuel() > 1 ? 1 : 0), std::max(ship.tank(), way.fuel()));
    const bool refuel = fuel_price_ && ship.fuel < wanted;
    if (way.fuel() > (refuel ? ship.tank() : ship.jumps_available())) return std::nullopt;

    Draft draft{{.way = way, .refuel = refuel, .worth = port_values_.worth_of(way)},
                amount_of(trader_.credits) - (refuel ? *fuel_price_ : 0),
                room_};
    for (std::size_t load = 0; load < wares_.size(); ++load) {
      wares_[load].premium = port_values_.premium(way, load);
      draft.departure.worth += wares_[load].held * wares_[load].premium;
    }
    if (draft.departure.worth + most_to_gain() <= to_beat) return std::nullopt;
    const int ticks_to_upkeep = next_month(trader_) - trader_.tick;
    const int ticks_to_spare = ticks_to_upkeep - way.jumps;
    const double if_delayed = ticks_to_spare == 1 ? way.odds->delay : 0;
    // Being lost costs several ticks, which matters only if a payment has been missed already.
    const double if_lost = trader_.loan.missed > 0 ? way.odds->lost : 0;
    upkeep_falls_ = ticks_to_spare <= 0 ? 1 : if_delayed + if_lost;
    try_selling(draft);
    return best_;
  }

 private:
  /// An upper bound on what trading here can add, assuming unlimited cash.
  double most_to_gain() const {
    double by_selling = 0;
    double by_each_slot_bought = 0;
    int room = room_;
    for (const Ware& ware : wares_) {
      by_selling += ware.sellable * std::max(0.0, ware.gain_by_selling());
      if (ware.price) by_each_slot_bought = std::max(by_each_slot_bought, ware.gain_by_buying());
      room += ware.sellable;
    }
    return by_selling + (room * by_each_slot_bought);
  }

  /// Tries selling what fetches more here than ahead, then enough to pay the bills, then everything.
  void try_selling(Draft draft) {
    for (const Ware& ware : wares_) {
      if (ware.gain_by_selling() > 0) draft.sell(ware, ware.sellable);
    }
    try_buying(draft);
    for (const double needed : {0.0, upkeep_falls_ > 0 ? loan_ + wages_ : 0, std::numeric_limits<double>::max()}) {
      if (raise(draft, needed)) try_buying(draft);
    }
  }

  /// Sells the slots that lose least by it until the draft has `needed` cash. Returns whether it sold any.
  bool raise(Draft& draft, double needed) const {
    const int room_before = draft.room;
    while (draft.cash < needed) {
      const Ware* least_missed = nullptr;
      for (const Ware& ware : wares_) {
        if (draft.departure.sell[ware.cargo] == ware.sellable) continue;
        if (least_missed == nullptr || ware.gain_by_selling() > least_missed->gain_by_selling()) least_missed = &ware;
      }
      if (least_missed == nullptr) break;
      draft.sell(*least_missed, 1);
    }
    return draft.room > room_before;
  }

  void try_buying(const Draft& draft) {
    if (draft.cash < 0) return;
    consider(draft);
    try_buying(draft, 0);
    if (upkeep_falls_ == 0) return;
    try_buying(draft, loan_);
    try_buying(draft, loan_ + wages_);
  }

  /// Tries buying each ware first, and fills the remaining space with the dearest.
  void try_buying(const Draft& draft, double reserve) {
    for (const Ware& first : wares_) {
      if (!first.price || first.gain_by_buying() <= 0) continue;
      Draft laden = draft;
      laden.buy_all(first, reserve);
      for (auto ware = wares_.rbegin(); ware != wares_.rend() && laden.room > 0; ++ware) laden.buy_all(*ware, reserve);
      consider(laden);
    }
  }

  void consider(const Draft& draft) {
    const double worth = draft.departure.worth - (upkeep_falls_ * upkeep_penalty(draft.cash));
    if (best_ && best_->worth >= worth) return;
    best_ = draft.departure;
    best_->worth = worth;
  }

  double upkeep_penalty(double cash) const {
    double penalty = 0;
    if (cash < loan_) {
      penalty = penalty_for_missing(trader_.loan);
    } else {
      cash -= loan_;
    }
    const bool crew_would_leave =
        std::ranges::any_of(trader_.ship.crew, [](const Crew& hand) { return hand.unpaid > 0; });
    return penalty + (cash < wages_ && crew_would_leave ? 2 * wages_ : 0);
  }

  const Trader& trader_;
  const PortValues& port_values_;
  std::vector<Ware> wares_;
  std::optional<double> fuel_price_;
  int room_ = 0;
  double loan_ = amount_of(payment_due(trader_));
  double wages_ = amount_of(wages_of(trader_.ship));
  /// The chance that monthly upkeep falls due on the way under consideration.
  double upkeep_falls_ = 0;
  std::optional<Departure> best_;
};

}  // namespace

std::optional<Departure> best_departure(const AdviceContext& context, const Valuation& valuation,
                                        const Neighbourhood& around, const PortValues& port_values) {
  DeparturePlanner planner(context, valuation, port_values);
  std::optional<Departure> best;
  for (const Way& way : around.ways_from(0)) {
    const auto departure = planner.best_by(way, best ? best->worth : std::numeric_limits<double>::lowest());
    if (!departure || (best && best->worth >= departure->worth)) continue;
    const auto leg = first_leg_to(context, around.stops[way.to].port.hex, way.via);
    if (!leg) continue;
    best = departure;
    best->first_leg = *leg;
  }
  return best;
}

}  // namespace starlane::star_trader::advice
