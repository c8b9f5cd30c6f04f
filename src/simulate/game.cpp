#include "simulate/game.hpp"

#include <stdexcept>

#include "core/referees.hpp"
#include "games/star_trader/actions/play.hpp"
#include "games/star_trader/advancement/shipyard.hpp"
#include "games/star_trader/game.hpp"
#include "games/star_trader/geography/home.hpp"
#include "games/star_trader/state/save.hpp"

namespace starlane::simulate {
namespace {

using star_trader::Action;
using star_trader::Trader;

/// A game that makes this many moves within one tick is in an endless loop.
constexpr int most_turns_in_a_tick = 5'000;

class GameRunner : public SeededReferee {
 public:
  GameRunner(const Study& study, const star_trader::World& world, Bot& bot, Seed seed, Transcript* transcript)
      : SeededReferee(seed), study_(study), world_(world), bot_(bot), transcript_(transcript) {}

  GameRecord play(ShipType ship, std::optional<Hex> start) {
    trader_ = start_game(world_, ship, study_.house_rules, start, *this);
    run_pending_steps();
    for (int turns = 0; trader_.tick < study_.ticks && !trader_.ending; ++turns) {
      if (turns > most_turns_in_a_tick) throw std::logic_error(formatted("no tick follows tick {}", trader_.tick));
      const int tick = trader_.tick;
      const Action move = bot_.next_move(trader_);
      if (const Verdict verdict = judge(trader_, world_, move); !verdict.legal())
        throw std::logic_error(verdict.refusal);
      if (transcript_ != nullptr)
        transcript_->commands.push_back(star_trader::advice::command_for(move, trader_, world_, world_));
      perform(trader_, world_, move, *this);
      run_pending_steps();
      if (trader_.tick > tick) turns = 0;
    }
    if (transcript_ != nullptr) transcript_->last_state = write_state(trader_);
    return finish_record();
  }

 protected:
  std::string answer(const Question& question) override {
    std::string key = bot_.answer(trader_, question);
    if (transcript_ != nullptr) transcript_->commands.push_back({"answer", key});
    return key;
  }

 private:
  void run_pending_steps() {
    note_worth_until(trader_.tick);
    while (has_step(trader_)) {
      step(trader_, world_, *this);
      note_worth_until(trader_.tick);
    }
  }

  void note_worth_until(int tick) {
    while (record_.worth.size() < checkpoints_.size() && checkpoints_[record_.worth.size()] <= tick) {
      record_.worth.push_back(net_worth(trader_));
    }
  }

  /// The last move may have run past the last tick, and what happened then does not count.
  GameRecord finish_record() {
    note_worth_until(study_.ticks);
    if (trader_.loan.cleared_at && *trader_.loan.cleared_at <= study_.ticks)
      record_.cleared_at = trader_.loan.cleared_at;
    if (!trader_.losses.empty()) {
      constexpr EnumMap<star_trader::LossCause, Ruin> ruins{
          {Ruin::destroyed, Ruin::seized, Ruin::note_due, Ruin::surrendered}};
      record_.ruin = ruins[trader_.losses.front().cause];
      record_.ruined_at = trader_.losses.front().tick;
    } else if (trader_.ending == star_trader::Ending::stuck) {
      record_.ruin = Ruin::stuck;
      record_.ruined_at = trader_.tick;
    }
    if (record_.ruined_at > study_.ticks) record_.ruin.reset();
    for (const auto& [hex, port] : trader_.ports) record_.ports_visited += port.docked ? 1 : 0;
    record_.earnings = trader_.earnings;
    for (const star_trader::Lot& lot : trader_.ship.hold) record_.earnings[star_trader::Income::trade] += lot.paid;
    record_.won = trader_.ambition && trader_.ambition->won_at.value_or(study_.ticks + 1) <= study_.ticks;
    return std::move(record_);
  }

  const Study& study_;
  const star_trader::World& world_;
  Bot& bot_;
  Transcript* transcript_;
  std::vector<int> checkpoints_ = study_.checkpoints();
  Trader trader_;
  GameRecord record_;
};

Setup setup_for(const Study& study, ShipType ship) {
  Setup setup{{"ship", {std::string(id_of(ship))}}};
  for (const HouseRule rule : study.house_rules.list()) setup["house"].emplace_back(id_of(rule));
  if (!study.start.empty()) setup["start"] = {study.start};
  return setup;
}

}  // namespace

Credits net_worth(const Trader& trader) {
  Credits worth = trader.credits - trader.loan.debt;
  for (const star_trader::Lot& lot : trader.ship.hold) worth += base_of(lot) * lot.slots;
  return trader.stripped ? worth : worth + trade_in_value(trader.ship);
}

GameWorlds worlds_of_game(const Experiment& experiment, int number) {
  GameWorlds worlds;
  std::shared_ptr<const Region> map;
  if (std::optional<Region> region = experiment.region_of_game(number)) {
    SeededReferee silent{Seed("")};
    star_trader::ensure_home_port(*region, silent);
    const std::string& start = experiment.study.start;
    worlds.start = start.empty() ? star_trader::home_port_of(*region) : find_hex(*region, start);
    map = std::make_shared<const Region>(std::move(*region));
  }
  worlds.world = std::make_shared<const star_trader::World>(std::move(map), experiment.rulebook);
  worlds.known_world = star_trader::advice::players_world(worlds.world);
  return worlds;
}

GameRecord play_game(const Study& study, const GameWorlds& worlds, Entrant entrant, int number,
                     star_trader::advice::Odds& odds, Transcript* transcript) {
  const Seed seed(study.seed_of_game(number));
  const auto bot = make_bot(entrant.bot, worlds, odds, seed);
  try {
    return GameRunner(study, *worlds.world, *bot, seed, transcript).play(entrant.ship, worlds.start);
  } catch (const std::logic_error& fault) {
    throw std::logic_error(formatted("game {} of the {} bot in the {}: {}", study.seed_of_game(number),
                                     id_of(entrant.bot), id_of(entrant.ship), fault.what()));
  }
}

Play campaign_of_game(const Experiment& experiment, Entrant entrant, int number) {
  const Study& study = experiment.study;
  star_trader::advice::Odds odds;
  Transcript transcript;
  play_game(study, worlds_of_game(experiment, number), entrant, number, odds, &transcript);

  Outcome opening;
  Play play(star_trader::game(),
            {.seed = study.seed_of_game(number),
             .region = experiment.region_of_game(number),
             .tables = experiment.rulebook.players_tables(),
             .setup = setup_for(study, entrant.ship)},
            opening);
  for (const Words& command : transcript.commands) {
    if (command.front() == "answer") {
      play.answer(command.back());
    } else {
      play.act(command);
    }
  }
  if (star_trader::rules_part_of(play.campaign().state()) != star_trader::rules_part_of(transcript.last_state))
    throw std::logic_error("replaying the game gave a different state");
  return play;
}

}  // namespace starlane::simulate
