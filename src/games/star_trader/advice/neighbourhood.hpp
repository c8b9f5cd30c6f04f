#pragma once

#include <span>
#include <vector>

#include "games/star_trader/advice/context.hpp"

namespace starlane::star_trader::advice {

/// One way to the next port: one leg, or a few oddspace jumps through empty space.
struct Way {
  /// An index into `Neighbourhood::stops`.
  std::size_t to = 0;
  Via via = Via::oddspace;
  int jumps = 1;
  /// The encounters that are certain, from the systems' tension (Tn) and from pirate news.
  int encounters = 0;
  /// The odds of each transit roll on the way.
  const TransitOdds* odds = nullptr;
  /// The cost of fuel plus the expected cost of mishaps, in credits.
  double cost = 0;
  /// What a credit earned at the end of the way is worth at its start.
  double discount = 1;
  /// The chance that the hold is inspected on the way.
  double search = 0;
  /// The encounters to expect, with those at disadvantage counted twice, and the chokepoints bypassed.
  double expected_encounters = 0;
  int offences = 0;

  int fuel() const { return via == Via::oddspace ? jumps : 0; }
  double ticks() const { return jumps * (1 + odds->delay); }
  /// The chance of arriving before the Season ends, given that the ship is not lost or rerouted.
  double chance_in_season(const Trader& trader) const;
};

/// A port that will let the ship in, or the place where the ship is.
struct Stop {
  Port port;
  /// This is false only for the ship's current place, if it may not dock there.
  bool open = true;
  std::size_t first_way = 0;
  std::size_t way_count = 0;
};

/// The ports nearest to the ship, and the ways now open between them. The ship is at the first stop.
struct Neighbourhood {
  Neighbourhood(const AdviceContext& context, const Valuation& valuation);

  /// Works out each way's cost anew, which is much quicker than finding the ways again.
  void price_ways(const Ship& ship, const Valuation& valuation);

  std::span<const Way> ways_from(std::size_t stop) const {
    return std::span(ways).subspan(stops[stop].first_way, stops[stop].way_count);
  }

  std::vector<Stop> stops;
  std::vector<Way> ways;
  /// Every cargo that at least one stop sells.
  CargoSet for_sale;
};

/// Whether the ship may dock without an entry roll, and without being seized by the lender.
bool is_welcome(const Trader& trader, const World& known_world, const Port& port);

/// Goes straight to the port if it is in reach, and otherwise to an empty hex on the way.
std::optional<Travel> first_leg_to(const AdviceContext& context, Hex to, Via via);

}  // namespace starlane::star_trader::advice
