#include "games/star_trader/advice/adviser.hpp"

#include "core/referees.hpp"
#include "games/star_trader/actions/play.hpp"
#include "games/star_trader/advice/decisions.hpp"
#include "games/star_trader/advice/shuttle.hpp"
#include "games/star_trader/advice/weights.hpp"
#include "games/star_trader/geography/home.hpp"
#include "games/star_trader/losing/stuck.hpp"
#include "games/star_trader/standing/contraband.hpp"
#include "sector/secrets.hpp"

namespace starlane::star_trader::advice {
namespace {

Action make_last_play(const AdviceContext& context) {
  const auto ruler = polity_at(context.trader, context.known_world, context.trader.location);
  return context.choose(LastPlay{parent_polity(ruler.value_or(home_role(context.world.polities)))},
                        "Every polity has shut you out, so the only other choice is to retire");
}

Action start_again(const AdviceContext& context) {
  const Trader& trader = context.trader;
  if (const auto move = context.choose_if_legal(Pay{trader.loan.debt}, "That clears the old loan")) return *move;
  if (amount_of(trader.credits) < savings_to_borrow)
    return context.choose(Work{}, "The debt is frozen while you have no ship, so save enough for a first cargo");
  if (trader.leads > 0) return context.choose(ClaimDerelict{}, "A derelict adds nothing to the debt");
  if (!context.allows(Borrow{ShipType::trader})) return context.choose(Work{}, "Nobody will lend to you yet");
  return context.choose(Borrow{ShipType::trader},
                        "A Trader has the largest hold for its price among the ships with enough range");
}

Action choose_move(const AdviceContext& context, Lookahead& lookahead) {
  const Trader& trader = context.trader;
  if (trader.combat) return choose_intent(context);
  if (is_stuck(trader)) return make_last_play(context);
  if (trader.stripped) return start_again(context);
  if (trader.lost) return context.choose(CallForTow{}, "Nothing else will get you to a port");
  return trade_and_travel(context, lookahead);
}

/// Whether the move rolls no die and takes no time, so that a plan can go on from it.
bool has_certain_result(const Action& move, const Trader& trader, const World& world) {
  if (const auto* sale = std::get_if<Sell>(&move)) {
    return remembered_roll(trader, trader.location, sale->cargo) &&
           !is_banned_at(trader, sale->cargo, port_here(trader, world));
  }
  return is_one_of<Buy, Accept, Abandon, Refuel, RepairModule, RepairDrive, RepairHull, Hire, Train, Pay, Install,
                   SellModule, Prepare, Establish>(move);
}

}  // namespace

std::shared_ptr<const World> players_world(const std::shared_ptr<const World>& world) {
  if (!world->region || !has_secrets(*world->region)) return world;
  return std::make_shared<const World>(std::make_shared<const Region>(players_view(*world->region)),
                                       world->tables.rulebook, world->polities);
}

Action Adviser::next_move(const Trader& trader, Advice* advice) {
  const Action move =
      choose_move({trader, world_, known_world_, odds_, nearby_, far_route_, advice, shuttle_}, lookahead_);
  if (!is_one_of<Sell, Buy, Refuel, Pay>(move) || !has_certain_result(move, trader, world_)) lookahead_.forget();
  return move;
}

void Adviser::keep_to_a_shuttle(const Trader& trader) {
  const AdviceContext context{trader, world_, known_world_, odds_, nearby_, far_route_};
  if (shuttle_ && is_open(*shuttle_, context)) return;
  shuttle_ = best_shuttle(context);
  lookahead_.forget();
}

std::string Adviser::answer(const Trader& half_played, const Question& question) {
  return choose_answer({half_played, world_, known_world_, odds_, nearby_, far_route_}, question).key;
}

Advice Adviser::advise(Trader trader) {
  Advice advice;
  if (trader.ending) return advice;
  // These moves roll no dice; the referee is only needed to name hired crew.
  SeededReferee referee{Seed("advice")};
  for (Action move = next_move(trader, &advice); has_certain_result(move, trader, world_);
       move = next_move(trader, &advice))
    perform(trader, world_, move, referee);
  return advice;
}

Advice Adviser::advise(const Trader& half_played, const Question& question) {
  Advice advice;
  Answer answer = choose_answer({half_played, world_, known_world_, odds_, nearby_, far_route_, &advice}, question);
  advice.steps.push_back({{"answer", std::move(answer.key)}, std::move(answer.reason)});
  return advice;
}

}  // namespace starlane::star_trader::advice
