#pragma once

#include <map>
#include <optional>
#include <tuple>
#include <unordered_map>

#include "games/star_trader/port/selling.hpp"
#include "games/star_trader/transit/flight.hpp"

// These chances are exact: they come from running the rules' own rolls on every face of every die.

namespace starlane::star_trader::advice {

struct Quote {
  EnumMap<Market, double> chance;
  /// The share of the base price that each market pays, before any sag.
  EnumMap<Market, double> share;

  double mean_share() const;
};

/// The chances of one WAN transit or oddspace jump, for a captain who always picks the milder complication.
struct TransitOdds {
  /// The chance of losing one tick.
  double delay = 0;
  double inspection = 0;
  double toll = 0;
  double rerouted = 0;
  double lost = 0;
  /// The chance of damage to a module or the drive.
  double damage = 0;
  /// The chance of an encounter that a complication adds.
  double encounter = 0;
};

struct JobOdds {
  EnumMap<Outcome, double> outcome;
  EnumMap<MissionComplication, double> complication;
  /// The chance of a setback with the Penalty complication.
  double penalised = 0;

  double expected_pay(const Mission& mission) const;
};

/// The chances for one round of fleeing.
struct EscapeOdds {
  double escape = 0;
  /// The chance of failing to escape and then being hit.
  double hit = 0;
};

/// Computes and caches chances for one set of tables. It may serve many games, but only one thread.
class Odds {
 public:
  /// Quotes for the ship's next arrival. `in_season` is the chance of arriving before the Season ends, after which the
  /// port forgets its market rolls.
  Quote quote(const Trader& trader, const World& world, const Port& port, Cargo cargo, double in_season);
  /// A cached `quote`, given the roll that the port remembers, if any. No news may affect this cargo at this port.
  const Quote& usual_quote(const Trader& trader, const World& world, const Port& port, Cargo cargo,
                           std::optional<int> remembered = {});

  /// The mean offer for cargo whose base prices add up to `base`.
  double expected_sale(const Trader& trader, const World& world, const Port& port, Cargo cargo, Credits base,
                       double in_season);

  const TransitOdds& transit(const World& world, Via via, const TransitRoll& roll);
  const JobOdds& job(const World& world, const Ship& ship, const Mission& mission);
  const EnumMap<Disposition, double>& disposition(const World& world);
  EscapeOdds escape(const World& world, const Ship& ship, const Combat& combat);
  const EscapeOdds& escape_from_pirates(const World& world, const Ship& ship);

 private:
  /// The key packs the Broker's die, the demand, and whether a backwater or a Trade Uplink applies.
  std::map<std::int64_t, std::map<int, double>> market_rolls_;
  /// The key packs the same, plus `lean-markets` and the remembered roll.
  std::unordered_map<std::int64_t, Quote> quotes_;
  std::map<std::tuple<Via, int, int, int, bool>, TransitOdds> transits_;
  /// The key packs the mission's kind, risk, die and preparations, the crew's die, and whether a scanner helps.
  std::unordered_map<std::int64_t, JobOdds> jobs_;
  /// The key is the drive die, the Pilot's die and the enemy's drive die.
  std::map<std::tuple<int, int, int>, double> chases_;
  std::map<std::tuple<int, int, bool>, EscapeOdds> escapes_;
  std::optional<EnumMap<Disposition, double>> disposition_;
};

/// Returns the chances of a miss, a glancing hit and a solid hit.
EnumMap<Outcome, double> odds_of_shot(const World& world, const Pool& guns);
double chance_of_being_hit(const World& world, const Ship& ship, const Combat& combat);

inline double amount_of(Credits credits) { return static_cast<double>(credits.amount()); }

}  // namespace starlane::star_trader::advice
