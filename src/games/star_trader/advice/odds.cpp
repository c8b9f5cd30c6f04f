#include "games/star_trader/advice/odds.hpp"

#include "core/referees.hpp"
#include "games/star_trader/combat/combat.hpp"
#include "games/star_trader/missions/missions.hpp"
#include "games/star_trader/missions/resolution.hpp"

namespace starlane::star_trader::advice {
namespace {

template <NamedEnum E>
EnumMap<E, double> chances_of(const Rolled<E>& table, int advantage) {
  EnumMap<E, double> chances;
  for (const auto& [row, chance] : exact_odds([&](Referee& dice) { return table.roll(advantage, dice); }))
    chances[row] = chance;
  return chances;
}

void add_wan_troubles(const Tables& tables, const EnumMap<Outcome, double>& outcomes, double unwatched_disaster,
                      TransitOdds& odds) {
  const auto rows = chances_of(tables.wan_complications, 0);
  const double disaster = outcomes[Outcome::disaster];
  odds.delay = outcomes[Outcome::setback] + (disaster * rows[WanComplication::delayed]);
  odds.inspection += unwatched_disaster * rows[WanComplication::inspection];
  odds.toll = disaster * rows[WanComplication::toll];
  odds.rerouted = disaster * rows[WanComplication::rerouted];
  odds.encounter = disaster * rows[WanComplication::encounter];
}

void add_oddspace_troubles(const Tables& tables, double chance, int advantage, TransitOdds& odds) {
  const auto rows = chances_of(tables.oddspace_complications, advantage);
  odds.lost += chance * rows[OddspaceComplication::navigation_error];
  odds.damage += chance * (rows[OddspaceComplication::strain] + rows[OddspaceComplication::hazard]);
  odds.encounter += chance * rows[OddspaceComplication::contact];
}

TransitOdds odds_of_transit(const Tables& tables, Via via, const TransitRoll& roll) {
  TransitOdds odds;
  EnumMap<Outcome, double> outcomes;
  double unwatched_disaster = 0;
  for (const auto& [result, chance] : exact_odds([&](Referee& dice) { return roll_pool(roll.pool, "", dice); })) {
    const Outcome outcome = (via == Via::wan ? tables.wan_transit : tables.oddspace_transit).at(result);
    outcomes[outcome] += chance;
    if (roll.brings_inspection(result)) {
      odds.inspection += chance;
    } else if (outcome == Outcome::disaster) {
      unwatched_disaster += chance;
    }
  }
  if (via == Via::wan) {
    add_wan_troubles(tables, outcomes, unwatched_disaster, odds);
  } else {
    add_oddspace_troubles(tables, outcomes[Outcome::disaster], 0, odds);
    add_oddspace_troubles(tables, outcomes[Outcome::setback], 1, odds);
  }
  return odds;
}

JobOdds odds_of_job(const World& world, const Ship& ship, const Mission& mission) {
  JobOdds odds{odds_of_mission(mission, ship, world)};
  for (const Outcome outcome : {Outcome::disaster, Outcome::setback}) {
    const double chance = odds.outcome[outcome];
    const auto rows = chances_of(world.tables.mission_complications, outcome == Outcome::setback ? 1 : 0);
    for (const auto row : every<MissionComplication>()) odds.complication[row] += chance * rows[row];
    if (outcome == Outcome::setback) odds.penalised = chance * rows[MissionComplication::penalty];
  }
  return odds;
}

std::int64_t market_key(const Trader& trader, const Port& port, Cargo cargo) {
  constexpr auto demands = static_cast<std::int64_t>(enum_count<Demand>);
  const bool uplink = port.is_of(Faction::avaros) && trader.ship.has(Module::trade_uplink);
  const std::int64_t key =
      (trader.ship.crew_die(Role::broker) * demands) + static_cast<int>(demand_for(trader, port, cargo));
  return (4 * key) + (port.role == NetworkRole::backwater ? 2 : 0) + (uplink ? 1 : 0);
}

template <class Map>
const Map::mapped_type& memoised(Map& known, const typename Map::key_type& key, const auto& work_out) {
  const auto found = known.find(key);
  return found != known.end() ? found->second : known.emplace(key, work_out()).first->second;
}

}  // namespace

double Quote::mean_share() const {
  double mean = 0;
  for (const Market market : every<Market>()) mean += chance[market] * share[market];
  return mean;
}

double JobOdds::expected_pay(const Mission& mission) const {
  double pay = 0;
  for (const Outcome each : every<Outcome>()) pay += outcome[each] * amount_of(pay_for(mission, each));
  return pay - (penalised * amount_of(penalty_for(mission, Outcome::setback)));
}

Quote Odds::quote(const Trader& trader, const World& world, const Port& port, Cargo cargo, double in_season) {
  constexpr Credits unit_price{1'000'000};
  Quote quote;
  double fresh = 1;
  if (const auto roll = remembered_roll(trader, port.hex, cargo)) {
    fresh = 1 - (in_season * (1 - (constants().at_most.market_shift / 6.0)));
    quote.chance[market_for(trader, world, port, cargo, *roll)] = 1 - fresh;
  }
  const auto walk = [&] { return exact_odds([&](Referee& dice) { return roll_market(trader, port, cargo, dice); }); };
  for (const auto& [roll, chance] : memoised(market_rolls_, market_key(trader, port, cargo), walk)) {
    quote.chance[market_for(trader, world, port, cargo, roll)] += fresh * chance;
  }
  for (const Market market : every<Market>()) {
    quote.share[market] =
        amount_of(full_sale_value(trader, world, port, cargo, unit_price, market)) / amount_of(unit_price);
  }
  return quote;
}

const Quote& Odds::usual_quote(const Trader& trader, const World& world, const Port& port, Cargo cargo,
                               std::optional<int> remembered) {
  const std::int64_t key = (2 * market_key(trader, port, cargo)) + (trader.plays_with(HouseRule::lean_markets) ? 1 : 0);
  return memoised(quotes_, (std::int64_t{remembered.value_or(0)} * 65536) + key,
                  [&] { return quote(trader, world, port, cargo, remembered ? 1 : 0); });
}

double Odds::expected_sale(const Trader& trader, const World& world, const Port& port, Cargo cargo, Credits base,
                           double in_season) {
  const Quote offers = quote(trader, world, port, cargo, in_season);
  double mean = 0;
  for (const Market market : every<Market>()) {
    mean += offers.chance[market] * amount_of(sale_value(trader, world, port, cargo, base, market));
  }
  return mean;
}

const TransitOdds& Odds::transit(const World& world, Via via, const TransitRoll& roll) {
  static constexpr TransitOdds no_roll;
  if (!roll.needed) return no_roll;
  return memoised(transits_, {via, roll.pool.sides, roll.pool.crew, roll.pool.advantage, roll.watched},
                  [&] { return odds_of_transit(world.tables, via, roll); });
}

const JobOdds& Odds::job(const World& world, const Ship& ship, const Mission& mission) {
  const auto role = world.tables.mission_constants[mission.kind].crew;
  std::int64_t key = 0;
  for (const int part : {static_cast<int>(mission.kind), static_cast<int>(risk_of(mission, world)), mission.die,
                         mission.preparations, role ? ship.crew_die(*role) : 0, ship.online(Module::scanner_suite)})
    key = (key * 32) + part;
  return memoised(jobs_, key, [&] { return odds_of_job(world, ship, mission); });
}

const EnumMap<Disposition, double>& Odds::disposition(const World& world) {
  if (!disposition_) disposition_ = chances_of(world.tables.disposition, 0);
  return *disposition_;
}

EscapeOdds Odds::escape(const World& world, const Ship& ship, const Combat& combat) {
  const double away = memoised(chases_, {ship.drive_die(), ship.crew_die(Role::pilot), combat.enemy.drive_die}, [&] {
    return exact_odds([&](Referee& dice) { return escapes(ship, combat.enemy, dice); })[true];
  });
  return {away, (1 - away) * chance_of_being_hit(world, ship, combat)};
}

const EscapeOdds& Odds::escape_from_pirates(const World& world, const Ship& ship) {
  return memoised(escapes_, {ship.drive_die(), ship.crew_die(Role::pilot), ship.has(Module::ecm_suite)}, [&] {
    const ContactConstants& pirates = world.tables.contact_constants[Contact::pirates];
    return escape(world, ship, {.enemy = {.hull = pirates.hull, .drive_die = pirates.drive_die, .guns = pirates.guns}});
  });
}

EnumMap<Outcome, double> odds_of_shot(const World& world, const Pool& guns) {
  EnumMap<Outcome, double> shots;
  for (const auto& [result, chance] : odds_of_pool(guns)) shots[world.tables.attack.at(result)] += chance;
  return shots;
}

double chance_of_being_hit(const World& world, const Ship& ship, const Combat& combat) {
  const auto shots = odds_of_shot(world, enemy_firepower(ship, combat));
  return shots[Outcome::setback] + shots[Outcome::success];
}

}  // namespace starlane::star_trader::advice
