#include "games/star_trader/advice/jobs.hpp"

#include <algorithm>
#include <utility>

#include "games/star_trader/advice/weights.hpp"
#include "games/star_trader/house_rules/fair_missions.hpp"
#include "games/star_trader/missions/missions.hpp"

namespace starlane::star_trader::advice {
namespace {

/// How many polities a success would leave keener to hunt the ship.
int hunters_roused_by(const Mission& mission, const Trader& trader, const World& world) {
  if (!trader.plays_with(HouseRule::rising_trouble)) return 0;
  const int gain = world.tables.mission_constants[mission.kind].gain;
  const auto losses = losses_from_gain(trader, *mission.issuer, gain, listed_loss_of(mission, world));
  return static_cast<int>(std::ranges::count_if(trader.polities.roles(), [&](Faction polity) {
    return losses[polity] > 0 && trader.standing[polity] > level::hostile &&
           trader.standing[polity] - losses[polity] <= level::banned;
  }));
}

double standing_worth_of(const Mission& mission, const JobOdds& odds, const Trader& trader, const World& world) {
  if (!mission.issuer) return 0;
  const MissionConstants& listed = world.tables.mission_constants[mission.kind];
  const int standing = trader.standing[*mission.issuer];
  const int gain = std::clamp(level::trusted - standing, 0, listed.gain);
  const bool offends = listed.loss > 0 || (listed.gain > 0 && !constants_of(*mission.issuer).rivals.empty());
  const double fall = standing > level::neutral ? 1 : disfavour_penalty;
  const double offence = offends ? far_polity_share + (hunter_penalty * hunters_roused_by(mission, trader, world)) : 0;
  return (odds.outcome[Outcome::success] * (gain - offence)) - (odds.outcome[Outcome::disaster] * fall) -
         (odds.complication[MissionComplication::exposed] * far_polity_share);
}

/// The mission's expected pay, adjusted for its likely effects on standing, time and the ship.
double worth_as_it_stands(const Mission& mission, const AdviceContext& context, const Valuation& valuation) {
  const JobOdds& job = context.odds.job(context.world, context.trader.ship, mission);
  const auto& trouble = job.complication;
  const double ticks_lost =
      (trouble[MissionComplication::delayed] * constants().ticks.mission_delay) + trouble[MissionComplication::flagged];
  const double wear = trouble[MissionComplication::wear] * amount_of(constants().fees.hull_repair) / 2;
  return job.expected_pay(mission) +
         (standing_worth_of(mission, job, context.trader, context.world) * valuation.standing) -
         (ticks_lost * valuation.tick) - wear;
}

double worth_if_prepared(const Mission& mission, const AdviceContext& context, const Valuation& valuation) {
  return worth_as_it_stands(prepared_once_more(mission), context, valuation) -
         (amount_of(preparation_cost(mission)) * valuation.credit);
}

/// Allows for the first preparation, which can always be made where the mission is accepted.
double worth_of(const Mission& mission, const AdviceContext& context, const Valuation& valuation) {
  const double worth = worth_as_it_stands(mission, context, valuation);
  const bool may_prepare = mission.preparations == 0 && is_open_to_preparation(mission);
  return may_prepare ? std::max(worth, worth_if_prepared(mission, context, valuation)) : worth;
}

double slot_cost_of(const Mission& mission, const AdviceContext& context, const Valuation& valuation) {
  return takes_a_slot(mission, context.world) ? valuation.slot : 0;
}

/// Missions pay once and trade pays every tick, so missions never get the whole hold, however poor the captain is.
bool leaves_room_to_trade(const Mission& mission, const AdviceContext& context) {
  const auto needs_a_slot = [&](const Mission& job) { return takes_a_slot(job, context.world); };
  const auto slots = static_cast<double>(std::ranges::count_if(context.trader.missions, needs_a_slot) + 1);
  return !needs_a_slot(mission) || slots <= mission_hold_share * context.trader.ship.stats().hold;
}

std::optional<Port> port_of(const Mission& mission, const AdviceContext& context) {
  if (context.shuttle && !context.shuttle->calls_at(*mission.destination)) return std::nullopt;
  const auto port = port_at(context.trader, context.known_world, *mission.destination);
  return port && is_welcome(context.trader, context.known_world, *port) ? port : std::nullopt;
}

int jumps_to(const Mission& mission, const AdviceContext& context) {
  const Trader& trader = context.trader;
  return context.known_world.region ? trader.ship.jumps_for(distance(trader.location, *mission.destination))
                                    : mission.jumps;
}

/// Discounts the mission for each jump to it. It is worth nothing if the ship is not welcome at its port.
double worth_from_here(const Mission& mission, const AdviceContext& context, const Valuation& valuation) {
  double worth = worth_of(mission, context, valuation);
  if (worth <= 0) return worth;
  if (!port_of(mission, context)) return 0;
  for (int jump = jumps_to(mission, context); jump > 0; --jump) worth *= mission_decay;
  return worth;
}

bool is_worth_taking(const Mission& mission, const AdviceContext& context, const Valuation& valuation) {
  if (std::ssize(context.trader.missions) >= most_missions || !has_room_for(mission, context.trader, context.world) ||
      !leaves_room_to_trade(mission, context))
    return false;
  // Dropping a polity's job costs standing, so its slot is charged for the whole trip.
  const double slot = slot_cost_of(mission, context, valuation) * (mission.issuer ? jumps_to(mission, context) : 1);
  return worth_from_here(mission, context, valuation) - slot > least_mission_worth;
}

/// The bar for keeping a job is lower than for taking it, so that none is dropped as soon as it is taken.
Suggestion drop_local_job(const AdviceContext& context, const Valuation& valuation) {
  for (std::size_t index = context.trader.missions.size(); index-- > 0;) {
    const Mission& job = context.trader.missions[index];
    if (job.issuer ||
        worth_from_here(job, context, valuation) - slot_cost_of(job, context, valuation) > least_mission_worth / 2)
      continue;
    return context.choose(Abandon{index},
                          "It no longer pays enough for the trouble of finishing it, and no polity will mind");
  }
  return std::nullopt;
}

}  // namespace

Suggestion choose_mission(const AdviceContext& context, const Valuation& valuation) {
  if (const auto move = drop_local_job(context, valuation)) return move;
  const std::vector<Mission>& board = context.trader.visit->board;
  const auto odds_of = [&](const Mission& job) -> const JobOdds& {
    return context.odds.job(context.world, context.trader.ship, job);
  };
  if (context.advice != nullptr && context.advice->jobs.empty()) {
    for (const Mission& job : board) context.advice->jobs.push_back({job, odds_of(job)});
  }
  // Goes backwards, because accepting a posting shifts the ones after it.
  for (std::size_t posting = board.size(); posting-- > 0;) {
    const Mission& job = board[posting];
    if (!is_worth_taking(job, context, valuation)) continue;
    return context.choose(Accept{posting}, [&] {
      return formatted("{} to {}: it succeeds {} of the time, pays {} on average, and has no deadline",
                       title_of(job, context.world), context.name_of_place(*job.destination),
                       percent(odds_of(job).outcome[Outcome::success]), to_credits(odds_of(job).expected_pay(job)));
    });
  }
  return std::nullopt;
}

Suggestion prepare_mission(const AdviceContext& context, const Valuation& valuation) {
  const Trader& trader = context.trader;
  for (std::size_t index = 0; index < trader.missions.size(); ++index) {
    const Mission& job = trader.missions[index];
    // The money is spent only once the port is near, since a far mission may never be reached.
    if (!is_open_to_preparation(job) || job.prepared_at == trader.location || jumps_to(job, context) > prepare_within ||
        worth_if_prepared(job, context, valuation) <= worth_as_it_stands(job, context, valuation) ||
        !port_of(job, context) || !context.allows(Prepare{index}))
      continue;
    return context.choose(Prepare{index}, [&] {
      const auto chance = [&](const Mission& it) {
        return percent(context.odds.job(context.world, trader.ship, it).outcome[Outcome::success]);
      };
      return formatted("For {}, the chance of success rises from {} to {}", preparation_cost(job), chance(job),
                       chance(prepared_once_more(job)));
    });
  }
  return std::nullopt;
}

double worth_of_finishing(const Mission& mission, const AdviceContext& context, const Valuation& valuation) {
  return std::max(0.0, worth_of(mission, context, valuation)) + slot_cost_of(mission, context, valuation);
}

std::vector<double> mission_bonuses(const Neighbourhood& around, const AdviceContext& context,
                                    const Valuation& valuation) {
  std::vector<double> bonuses(around.stops.size());
  if (!context.known_world.region || context.trader.missions.empty()) return bonuses;
  // The share of a mission's bonus that remains at each distance in hexes.
  std::vector<double> shares(static_cast<std::size_t>(mission_bonus_jumps * context.trader.ship.reach()));
  const double each_hex = 1 / (1 + (mission_bonus_fading / context.trader.ship.reach()));
  for (double share = 1; double& at_distance : shares) at_distance = std::exchange(share, share * each_hex);
  std::size_t in_reach = 1;
  for (const Way& way : around.ways_from(0)) in_reach = std::max(in_reach, way.to + 1);
  for (const Mission& job : context.trader.missions) {
    if (distance(context.trader.location, *job.destination) >= std::ssize(shares) || !port_of(job, context)) continue;
    const double worth = worth_of_finishing(job, context, valuation);
    for (std::size_t stop = 0; stop < in_reach; ++stop) {
      const auto hexes = static_cast<std::size_t>(distance(around.stops[stop].port.hex, *job.destination));
      if (hexes < shares.size()) bonuses[stop] += worth * shares[hexes];
    }
  }
  return bonuses;
}

}  // namespace starlane::star_trader::advice
