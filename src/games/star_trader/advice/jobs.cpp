#include "games/star_trader/advice/jobs.hpp"

#include <algorithm>

#include "games/star_trader/advice/judgement.hpp"
#include "games/star_trader/advice/neighbourhood.hpp"
#include "games/star_trader/missions/missions.hpp"

namespace starlane::star_trader::advice {
namespace {

double slot_cost_of(const Mission& mission, const Turn& turn, const Stakes& stakes) {
  return takes_a_slot(mission, turn.world) ? stakes.slot : 0;
}

bool is_worth_taking(const Mission& mission, const Turn& turn, const Stakes& stakes) {
  const Trader& trader = turn.trader;
  double worth = worth_of(mission, trader, turn.world, stakes, turn.odds);
  const auto port = worth > 0 ? port_at(trader, turn.chart, *mission.destination) : std::nullopt;
  if (!port || !is_welcome(trader, turn.chart, *port)) return false;
  const int jumps = turn.chart.region ? trader.ship.jumps_for(distance(trader.location, port->hex)) : mission.jumps;
  for (int jump = 0; jump < jumps; ++jump) worth *= mission_decay;
  // A polity's job cannot be dropped without offence, so its slot may be gone for long.
  const double slot = slot_cost_of(mission, turn, stakes) * (mission.issuer ? jumps : 1);
  return worth - slot > least_mission_worth;
}

void drop_local_jobs(const Turn& turn, const Stakes& stakes) {
  for (std::size_t index = turn.trader.missions.size(); index-- > 0;) {
    const Mission& job = turn.trader.missions[index];
    if (job.issuer || worth_of(job, turn.trader, turn.world, stakes, turn.odds) >= slot_cost_of(job, turn, stakes))
      continue;
    turn.take(Abandon{index},
              [] { return "Its slot and its risks now cost more than it pays, and no polity will mind"; });
  }
}

}  // namespace

void choose_missions(const Turn& turn, const Stakes& stakes) {
  drop_local_jobs(turn, stakes);
  const std::vector<Mission>& board = turn.trader.visit->board;
  const auto odds_of = [&](const Mission& job) -> const JobOdds& {
    return turn.odds.job(turn.world, turn.trader.ship, job);
  };
  if (turn.counsel != nullptr) {
    for (const Mission& job : board) turn.counsel->jobs.push_back({job, odds_of(job)});
  }
  // From the last, since taking one moves up those after it.
  for (std::size_t posting = board.size(); posting-- > 0;) {
    const Mission& job = board[posting];
    if (!is_worth_taking(job, turn, stakes)) continue;
    turn.take(Accept{posting}, [&] {
      return formatted("{} to {}: {} to succeed and {} on average, with no deadline", title_of(job, turn.world),
                       turn.name_of_place(*job.destination), percent(odds_of(job).outcome[Outcome::success]),
                       about(odds_of(job).expected_pay(job)));
    });
  }
}

double worth_of_finishing(const Mission& mission, const Turn& turn, const Stakes& stakes) {
  return std::max(0.0, worth_of(mission, turn.trader, turn.world, stakes, turn.odds)) +
         slot_cost_of(mission, turn, stakes);
}

}  // namespace starlane::star_trader::advice
