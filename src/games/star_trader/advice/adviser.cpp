#include "games/star_trader/advice/adviser.hpp"

#include <algorithm>

#include "core/referees.hpp"
#include "games/star_trader/actions/play.hpp"
#include "games/star_trader/advice/fighting.hpp"
#include "games/star_trader/advice/judgement.hpp"
#include "games/star_trader/advice/questions.hpp"
#include "games/star_trader/advice/trading.hpp"
#include "games/star_trader/losing/stuck.hpp"
#include "sector/secrets.hpp"

namespace starlane::star_trader::advice {
namespace {

bool has_secrets(const Region& region) {
  return std::ranges::any_of(region.systems, [](const System& system) { return system.hidden.any(); }) ||
         std::ranges::any_of(region.routes, &Route::hidden);
}

Action make_last_play(const Turn& turn) {
  const auto ruler = polity_at(turn.trader, turn.chart, turn.trader.location);
  return turn.finish(LastPlay{realm_of(ruler.value_or(Faction::avaros))}, [] { return "It is that or retire"; });
}

Action start_again(const Turn& turn) {
  const Trader& trader = turn.trader;
  if (amount_of(trader.credits) < stake_to_borrow) {
    return turn.finish(Work{},
                       [] { return "The debt is frozen while you have no ship, so save enough for a first cargo"; });
  }
  if (trader.loan.debt > Credits{} && trader.loan.debt <= trader.credits) {
    turn.take(Pay{trader.loan.debt}, [] { return "That clears the old loan"; });
  }
  if (trader.leads > 0) return turn.finish(ClaimDerelict{}, [] { return "A derelict adds nothing to the debt"; });
  if (!turn.allows(Borrow{ShipType::trader})) return turn.finish(Work{}, [] { return "Nobody will lend to you yet"; });
  return turn.finish(Borrow{ShipType::trader},
                     [] { return "A Trader has the most hold for its price that can still get about"; });
}

}  // namespace

std::shared_ptr<const World> players_chart(const std::shared_ptr<const World>& world) {
  if (!world->region || !has_secrets(*world->region)) return world;
  return std::make_shared<const World>(std::make_shared<const Region>(players_view(*world->region)),
                                       world->tables.rulebook);
}

Action Adviser::play(const Trader& trader, const Hand& hand, Counsel* counsel) {
  const Turn turn{trader, world_, chart_, odds_, nearby_, hand, counsel};
  if (trader.combat) return choose_intent(turn);
  if (is_stuck(trader)) return make_last_play(turn);
  if (trader.stripped) return start_again(turn);
  if (trader.lost) return turn.finish(CallForTow{}, [] { return "Nothing else will get you to a port"; });
  return trade_and_travel(turn);
}

std::string Adviser::answer(const Trader& half_played, const Question& question) {
  const Hand idle;
  return choose_answer({half_played, world_, chart_, odds_, nearby_, idle}, question).key;
}

Counsel Adviser::counsel(Trader trader) {
  Counsel counsel;
  if (trader.ending) return counsel;
  // Business in port rolls nothing. The referee only names the crew of the copy.
  SeededReferee clerk{Seed("advice")};
  play(trader, [&](const Action& action) { perform(trader, world_, action, clerk); }, &counsel);
  return counsel;
}

Counsel Adviser::counsel(const Trader& half_played, const Question& question) {
  Counsel counsel;
  const Hand idle;
  Answer answer = choose_answer({half_played, world_, chart_, odds_, nearby_, idle, &counsel}, question);
  counsel.steps.push_back({{"answer", std::move(answer.key)}, std::move(answer.reason)});
  return counsel;
}

}  // namespace starlane::star_trader::advice
