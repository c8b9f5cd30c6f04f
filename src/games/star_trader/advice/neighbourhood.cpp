#include "games/star_trader/advice/neighbourhood.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <tuple>

#include "games/star_trader/advice/long_term.hpp"
#include "games/star_trader/advice/weights.hpp"
#include "games/star_trader/clock/conditions.hpp"
#include "games/star_trader/debt/loan.hpp"
#include "games/star_trader/port/docking.hpp"
#include "games/star_trader/port/market.hpp"
#include "games/star_trader/transit/chokepoints.hpp"
#include "games/star_trader/transit/legs.hpp"

namespace starlane::star_trader::advice {
namespace {

constexpr int longest_crossing = 3;

class NeighbourhoodBuilder {
 public:
  NeighbourhoodBuilder(const AdviceContext& context, Neighbourhood& found)
      : context_(context), trader_(context.trader), known_world_(context.known_world), found_(found) {}

  void run() {
    const auto here = port_at(trader_, known_world_, trader_.location);
    found_.stops.push_back(
        {here.value_or(Port{.hex = trader_.location}), here && is_welcome(trader_, known_world_, *here)});
    meet(trader_.location, 0);
    for (std::size_t stop = 0; stop < found_.stops.size(); ++stop) {
      const Hex hex = found_.stops[stop].port.hex;
      pirates_about_ = trader_.has_effect(Effect::pirates, [&](const Condition& it) { return it.touches(hex); });
      found_.stops[stop].first_way = found_.ways.size();
      if (known_world_.region) {
        add_charted_ways(stop);
      } else {
        add_rolled_ways(stop);
      }
      found_.stops[stop].way_count = found_.ways.size() - found_.stops[stop].first_way;
    }
  }

 private:
  /// A hex that has been looked at.
  struct Met {
    Hex hex;
    std::optional<std::uint8_t> stop;
    bool is_used = false;
  };

  /// Finds the hex's place in an open hash table, because searching a list took a seventh of the time.
  Met& slot_for(Hex hex) {
    std::size_t index = static_cast<std::size_t>((hex.column * 17) + hex.row) % met_.size();
    while (met_[index].is_used && met_[index].hex != hex) index = (index + 1) % met_.size();
    return met_[index];
  }

  std::optional<std::size_t> meet(Hex hex, std::optional<std::size_t> stop) {
    // Ports that bar the ship can be looked at again, so they are dropped rather than let fill the table.
    if (stop || ++barred_ < met_.size() / 2) slot_for(hex) = {hex, stop, true};
    return stop;
  }

  /// The stop at a hex, if the ship is welcome there and the plan has room for it.
  std::optional<std::size_t> stop_at(Hex hex) {
    if (const Met& met = slot_for(hex); met.is_used)
      return met.stop && found_.stops[*met.stop].open ? met.stop : std::nullopt;
    if (found_.stops.size() >= ports_weighed) return std::nullopt;
    const auto& shuttle = context_.shuttle;
    if (shuttle && shuttle->calls_at(trader_.location) && !shuttle->calls_at(hex)) return meet(hex, std::nullopt);
    const auto port = port_at(trader_, known_world_, hex);
    if (!port || !is_welcome(trader_, known_world_, *port)) return meet(hex, std::nullopt);
    found_.stops.push_back({*port});
    return meet(hex, found_.stops.size() - 1);
  }

  const std::vector<OddspaceNeighbour>& ports_near_to(Hex hex) {
    const int reach = trader_.ship.reach();
    const auto [known, is_new] = context_.nearby.try_emplace({hex, reach});
    if (!is_new) return known->second;
    const std::vector<Hex> chokepoints = chokepoints_near(known_world_, hex, longest_crossing * reach);
    for (const Nearby& near : ports_near(trader_, known_world_, hex, longest_crossing)) {
      const auto is_passed = [&](Hex chokepoint) {
        return goes_past(known_world_, {hex, near.hex, Via::oddspace}, chokepoint);
      };
      known->second.push_back({near.hex, near.jumps, std::ranges::any_of(chokepoints, is_passed)});
    }
    return known->second;
  }

  void add_charted_ways(std::size_t from) {
    const Hex hex = found_.stops[from].port.hex;
    // The next port on a far route is always weighed, however many are nearer.
    const FarRoute* route = from == 0 ? far_route_of(context_) : nullptr;
    const auto onward = route != nullptr ? route->next_port_from(hex) : std::nullopt;
    if (onward) stop_at(*onward);
    for (const Link& link : links_from(trader_, known_world_, hex)) {
      const auto to = stop_at(link.to);
      if (to && wan_bar(trader_, known_world_, link) == WanBar::none)
        add_way(from, *to, {hex, link.to, Via::wan, link.wan});
    }
    std::size_t neighbours = 0;
    for (const OddspaceNeighbour& near : ports_near_to(hex)) {
      if (near.jumps > 1 && near.hex != onward &&
          (neighbours >= enough_neighbours || found_.stops.size() >= ports_weighed)) {
        if (onward) continue;
        break;
      }
      const auto to = near.hex == hex ? std::nullopt : stop_at(near.hex);
      if (!to) continue;
      const Leg leg{hex, near.hex, Via::oddspace, Wan::none, near.jumps};
      add_way(from, *to, leg, near.passes_chokepoint ? chokepoints_bypassed(trader_, known_world_, leg).size() : 0);
      ++neighbours;
    }
  }

  void add_rolled_ways(std::size_t from) {
    for (const Leg& leg : legs_from(trader_, known_world_, found_.stops[from].port.hex)) {
      if (const auto to = stop_at(leg.to)) add_way(from, *to, leg);
    }
  }

  const TransitOdds& odds_of(const Leg& leg) {
    return context_.odds.transit(known_world_, leg.via, transit_roll_for(trader_, known_world_, leg));
  }

  void add_way(std::size_t from, std::size_t to, const Leg& leg, std::size_t offences = 0) {
    const Port& start = found_.stops[from].port;
    const Port& end = found_.stops[to].port;
    const bool chokepoint = start.role == NetworkRole::chokepoint || end.role == NetworkRole::chokepoint;
    const bool usual = leg.via == Via::oddspace && !chokepoint;
    if (usual && usual_jump_ == nullptr) usual_jump_ = &odds_of(leg);
    const TransitOdds& odds = usual ? *usual_jump_ : odds_of(leg);

    // A trip that stops in empty space has the encounters of both its ends.
    const bool stops_between = leg.jumps > 1 && known_world_.region;
    const int due = stops_between ? start.encounters + end.encounters : std::max(start.encounters, end.encounters);
    // Pirates add one encounter and put all of them at disadvantage, which is counted as twice the cost.
    const int raids = pirates_about_ && is_raided(trader_, leg) ? 1 : 0;
    const double encounters = (due + raids + (odds.encounter * leg.jumps)) * (1 + raids);

    Way way{.to = to, .via = leg.via, .jumps = leg.jumps, .encounters = due + raids, .odds = &odds};
    way.expected_encounters = encounters;
    way.offences = static_cast<int>(offences);
    for (int jump = 0; jump < leg.jumps; ++jump)
      way.discount *= tick_discount * (1 - (odds.delay * (1 - tick_discount)));
    // One encounter in nine is a search: a third of ships are authorities, and they search a third of the time.
    way.search = std::min(1.0, odds.inspection + (encounters / 9));
    found_.ways.push_back(way);
  }

  const AdviceContext& context_;
  const Trader& trader_;
  const World& known_world_;
  Neighbourhood& found_;
  std::array<Met, 128> met_;
  std::size_t barred_ = 0;
  /// Every jump that touches no chokepoint has these same odds.
  const TransitOdds* usual_jump_ = nullptr;
  /// Whether there are pirates on any route from the stop that is being expanded.
  bool pirates_about_ = false;
};

}  // namespace

double Way::chance_in_season(const Trader& trader) const {
  const int ticks_to_spare = next_season(trader) - trader.tick - jumps;
  if (ticks_to_spare <= 0) return 0;
  return ticks_to_spare == 1 ? 1 - odds->delay : 1;
}

Neighbourhood::Neighbourhood(const AdviceContext& context, const Valuation& valuation) {
  stops.reserve(ports_weighed);
  ways.reserve(ports_weighed * 8);
  NeighbourhoodBuilder(context, *this).run();
  price_ways(context.trader.ship, valuation);
  for (const Stop& stop : stops) for_sale.add(goods_at(context.trader, stop.port));
  if (context.trader.visit) for_sale.add(goods_at(context.trader, port_here(context.trader, context.world)));
}

void Neighbourhood::price_ways(const Ship& ship, const Valuation& valuation) {
  const Fees& fees = constants().fees;
  const double fuel = amount_of(ship.stats().refuel) / ship.tank();
  const double ticks_to_a_tow = 6.0 / (7 - constants().at_least.tow);
  const double tow = amount_of(fees.tow + ship.stats().refuel) + (ticks_to_a_tow * valuation.tick);
  const double offence = 2 * disfavour_penalty * valuation.standing;
  for (Way& way : ways) {
    const TransitOdds& odds = *way.odds;
    const double mishaps = (odds.lost * tow) + (odds.damage * amount_of(fees.hull_repair)) +
                           (odds.toll * amount_of(fees.toll)) + (odds.rerouted * valuation.tick);
    way.cost = (way.fuel() * fuel) + (way.jumps * mishaps) + (way.expected_encounters * valuation.encounter) +
               (way.offences * offence);
  }
}

bool is_welcome(const Trader& trader, const World& known_world, const Port& port) {
  return welcome_at(trader, port).entry == Entry::free && !faces_seizure(trader, known_world, port);
}

std::optional<Travel> first_leg_to(const AdviceContext& context, Hex to, Via via) {
  const Trader& trader = context.trader;
  const int reach = trader.ship.reach();
  if (via == Via::wan || !context.known_world.region || distance(trader.location, to) <= reach) return Travel{to, via};
  // Prefers the empty hex that leaves the fewest jumps, then one that bypasses no chokepoint, then the nearest.
  const auto offences = [&](Hex from, Hex end) {
    return chokepoints_bypassed(trader, context.known_world, {from, end, via}).size();
  };
  std::optional<Travel> best;
  std::tuple<int, std::size_t, int> best_rank;
  for (const Hex hex : hexes_within(trader.location, reach)) {
    const int left = distance(hex, to);
    if (left >= distance(trader.location, to) || context.known_world.charted_port(hex) != nullptr ||
        !context.known_world.region->charts(hex))
      continue;
    const std::tuple rank{trader.ship.jumps_for(left), offences(trader.location, hex) + offences(hex, to), left};
    if (best && rank >= best_rank) continue;
    best = Travel{hex, via};
    best_rank = rank;
  }
  return best;
}

}  // namespace starlane::star_trader::advice
