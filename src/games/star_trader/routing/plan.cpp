#include "games/star_trader/routing/plan.hpp"

#include <algorithm>

#include "games/star_trader/debt/loan.hpp"
#include "games/star_trader/port/docking.hpp"
#include "games/star_trader/routing/risk.hpp"
#include "games/star_trader/transit/chokepoints.hpp"
#include "sector/hex_grid.hpp"
#include "sector/pathfinding.hpp"

namespace starlane::star_trader {
namespace {

class RoutePlanner {
 public:
  RoutePlanner(const Trader& trader, const World& world, const RouteOptions& options)
      : trader_(trader), world_(world), options_(options), estimator_(trader, world) {
    for (const int column : {0, 1}) jumps_from_[column] = hexes_within({column, 0}, trader.ship.reach());
    for (const Avoided& avoided : options.avoid) {
      for (const Hex hex : avoided.hexes) places_[hex].avoided = true;
    }
    for (const Hex hex : options.by_way_of) places_[hex].avoided = false;
  }

  std::optional<Plan> plan(Hex to) {
    places_[to].avoided = false;
    PathSearch search{.from = trader_.location,
                      .to = to,
                      .fuel = options_.tank.value_or(trader_.ship.jumps_available()),
                      .tank = options_.tank.value_or(trader_.ship.tank()),
                      .moves_from = [this](Hex from, std::vector<PathMove>& moves) { add_moves(from, moves); },
                      .refuels_at = [this](Hex hex) { return refuels_at(hex); },
                      .by_way_of = options_.by_way_of};
    if (world_.region) {
      search.at_least = [this, stride = longest_leg()](Hex from, Hex goal) {
        const int hexes = distance(from, goal);
        const int legs = (hexes + stride - 1) / stride;
        return cost_of(legs, 0, options_.via == Via::oddspace ? legs : 0, hexes);
      };
    }
    const auto steps = find_path(search);
    if (!steps) return std::nullopt;
    Plan plan;
    for (const PathStep& step : *steps) {
      const auto leg = leg_between(trader_, world_, step.from, step.move.to, static_cast<Via>(step.move.kind));
      plan.legs.push_back({leg.value(), step.refuels, step.fuel_left});
    }
    return plan;
  }

 private:
  /// The cached facts about one hex.
  struct HexFacts {
    bool surveyed = false;
    bool on_the_map = false;
    bool avoided = false;
    /// Whether a chokepoint or news affects the risk of a jump there.
    bool special = false;
    int encounters = 0;
  };

  static constexpr int usual_encounters = 3;

  const HexFacts& place(Hex hex) {
    HexFacts& known = places_[hex];
    if (std::exchange(known.surveyed, true)) return known;
    known.on_the_map = is_on_the_map(trader_, world_, hex);
    const Port* port = world_.charted_port(hex);
    if (port == nullptr) return known;
    known.encounters = encounters_on(trader_, world_, {hex, hex});
    const auto names_it = [&](const Condition& news) { return news.touches(hex); };
    known.special = port->role == NetworkRole::chokepoint || known.encounters >= usual_encounters ||
                    std::ranges::any_of(trader_.conditions, names_it);
    return known;
  }

  bool refuels_at(Hex hex) const {
    const auto port = port_at(trader_, world_, hex);
    return options_.refuelling && port && may_dock(trader_, *port) && !would_lose_the_ship(trader_, world_, *port);
  }

  bool may_go(Via via) const { return options_.via.value_or(via) == via; }

  int longest_leg() const {
    int longest = trader_.ship.reach();
    if (!may_go(Via::wan)) return longest;
    longest = std::max(longest, world_.longest_link());
    for (const Condition& news : trader_.conditions) {
      if (news.at && news.to) longest = std::max(longest, distance(*news.at, *news.to));
    }
    return longest;
  }

  PathCost cost_of(int ticks, int risk, int fuel, int hexes) const {
    if (options_.by == Aim::time) return {ticks, risk, fuel, hexes};
    return options_.by == Aim::risk ? PathCost{risk, ticks, fuel, hexes} : PathCost{fuel, ticks, risk, hexes};
  }

  PathMove move_along(const Leg& leg, int risk) const {
    const PathCost cost = cost_of(leg.jumps, risk, leg.fuel(), distance(leg.from, leg.to));
    return {leg.to, leg.fuel(), cost, static_cast<int>(leg.via)};
  }

  void add_moves(Hex from, std::vector<PathMove>& moves) {
    for (const Link& link : links_from(trader_, world_, from)) {
      for (const Via via : every<Via>()) {
        if (!may_go(via) || places_[link.to].avoided || (via == Via::oddspace && world_.region)) continue;
        if (const auto leg = leg_between(trader_, world_, from, link.to, via))
          moves.push_back(move_along(*leg, estimator_.risk_of(*leg)));
      }
    }
    if (world_.region && may_go(Via::oddspace)) add_jumps(from, moves);
  }

  /// Each hex has dozens of jumps, so an ordinary jump's risk is cached by the encounters at its ends.
  void add_jumps(Hex from, std::vector<PathMove>& moves) {
    const HexFacts& here = place(from);
    const std::vector<Hex> chokepoints = chokepoints_near(world_, from, trader_.ship.reach());
    const int parity = from.column & 1;
    for (const Hex offset : jumps_from_[parity]) {
      const Leg leg{from, {from.column - parity + offset.column, from.row + offset.row}, Via::oddspace};
      const HexFacts& there = place(leg.to);
      if (!there.on_the_map || there.avoided) continue;
      const auto is_passed = [&](Hex chokepoint) { return goes_past(world_, leg, chokepoint); };
      if (here.special || there.special || std::ranges::any_of(chokepoints, is_passed)) {
        moves.push_back(move_along(leg, estimator_.risk_of(leg)));
        continue;
      }
      std::optional<int>& risk = ordinary_risks_[here.encounters][there.encounters];
      if (!risk) risk = estimator_.risk_of(leg);
      moves.push_back(move_along(leg, *risk));
    }
  }

  const Trader& trader_;
  const World& world_;
  const RouteOptions& options_;
  RiskEstimator estimator_;
  HexGrid<HexFacts> places_;
  /// The hexes within reach of {0, 0} and of {1, 0}.
  std::array<std::vector<Hex>, 2> jumps_from_;
  std::array<std::array<std::optional<int>, usual_encounters>, usual_encounters> ordinary_risks_;
};

}  // namespace

int Plan::ticks() const {
  int sum = 0;
  for (const PlannedLeg& each : legs) sum += each.leg.jumps;
  return sum;
}

int Plan::fuel() const {
  int sum = 0;
  for (const PlannedLeg& each : legs) sum += each.leg.fuel();
  return sum;
}

std::optional<Plan> plan_route(const Trader& trader, const World& world, Hex to, const RouteOptions& options) {
  return RoutePlanner(trader, world, options).plan(to);
}

}  // namespace starlane::star_trader
