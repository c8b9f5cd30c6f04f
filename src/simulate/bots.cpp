#include "simulate/bots.hpp"

#include <stdexcept>

#include "games/star_trader/actions/play.hpp"

namespace starlane::simulate {
namespace {

using star_trader::Action;
using star_trader::Trader;

class AdvisedBot : public Bot {
 public:
  AdvisedBot(const GameWorlds& worlds, star_trader::advice::Odds& odds)
      : adviser_(*worlds.world, *worlds.known_world, odds) {}

  Action next_move(const Trader& trader) override { return adviser_.next_move(trader); }
  std::string answer(const Trader& half_played, const Question& question) override {
    return adviser_.answer(half_played, question);
  }

 protected:
  star_trader::advice::Adviser adviser_;
};

/// Follows the advice for two Seasons, to build up its capital, and then only flies between the best two ports nearby.
class ShuttleBot : public AdvisedBot {
 public:
  using AdvisedBot::AdvisedBot;

  Action next_move(const Trader& trader) override {
    if (trader.tick >= 2 * star_trader::constants().ticks.season && trader.visit && !trader.stripped)
      adviser_.keep_to_a_shuttle(trader);
    return adviser_.next_move(trader);
  }
};

/// Picks evenly among the moves that `play actions` lists, but never gives up.
class RandomBot : public Bot {
 public:
  RandomBot(const GameWorlds& worlds, Seed seed) : world_(*worlds.world), random_(seed.with("bot")) {}

  Action next_move(const Trader& trader) override {
    std::vector<Action> moves = candidates(trader, world_);
    while (!moves.empty()) {
      std::swap(moves[random_.below(moves.size())], moves.back());
      const Action& move = moves.back();
      const bool gives_up = star_trader::is_one_of<star_trader::Retire, star_trader::Surrender>(move);
      if (!gives_up && judge(trader, world_, move).legal()) return move;
      moves.pop_back();
    }
    throw std::logic_error("the bot has no legal move");
  }

  std::string answer(const Trader& /*half_played*/, const Question& question) override {
    return random_.one_of(question.options).key;
  }

 private:
  const star_trader::World& world_;
  Random random_;
};

}  // namespace

std::unique_ptr<Bot> make_bot(BotKind kind, const GameWorlds& worlds, star_trader::advice::Odds& odds, Seed seed) {
  if (kind == BotKind::random) return std::make_unique<RandomBot>(worlds, seed);
  if (kind == BotKind::shuttle) return std::make_unique<ShuttleBot>(worlds, odds);
  return std::make_unique<AdvisedBot>(worlds, odds);
}

}  // namespace starlane::simulate
