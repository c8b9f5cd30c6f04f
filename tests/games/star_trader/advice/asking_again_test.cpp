#include "campaigns.hpp"
#include "games/star_trader/geography/home.hpp"
#include "support/catch.hpp"

namespace starlane::star_trader::advice {
namespace {

/// Follows one plan, and asks again after each of its moves.
void follow_while_asking_again(Play& play) {
  Words plan = commands_advised(play);
  while (!plan.empty()) {
    type_command(play, plan.front());
    plan.erase(plan.begin());
    if (!plan.empty()) REQUIRE(commands_advised(play) == plan);
  }
}

void make_a_random_move(Play& play, Random& whim) {
  const Words move = whim.one_of(play.actions()).words;
  if (move.front() != "retire") type_command(play, joined(move));
}

TEST_CASE("asking again after a move gives the rest of the plan, in every ship") {
  for (const std::string seed : {"again-1", "again-2"}) {
    const Region region = small_region(seed);
    for (const ShipType ship : every<ShipType>()) {
      INFO(seed << " " << id_of(ship));
      Play play = campaign_on(region, seed, {{"ship", {std::string(id_of(ship))}}});
      for (int plan = 0; plan < 12; ++plan) follow_while_asking_again(play);
    }
  }
}

TEST_CASE("asking again gives the rest of the plan under the long-haul rules, with every ambition") {
  const Region region = small_region("again-3");
  int stages_done = 0;
  for (const std::string& ambition : every_id<AmbitionKind>()) {
    INFO(ambition);
    Play play = campaign_on(region, ambition, {{"house", {"long-haul"}}, {"ambition", {ambition}}});
    play.set("credits", "1500");
    for (int plan = 0; plan < 150 && trader_of(play).ambition->done < 2; ++plan) follow_while_asking_again(play);
    stages_done += trader_of(play).ambition->done;
  }
  CHECK(stages_done >= 2);
}

TEST_CASE("asking again gives the rest of the plan after the player has strayed from the advice") {
  Random whim(Seed("stray"));
  for (const ShipType ship : every<ShipType>()) {
    const std::string name(id_of(ship));
    INFO(name);
    Play play = campaign_on(std::nullopt, name, {{"ship", {name}}, {"house", {"working-capital"}}});
    for (int turn = 0; turn < 30 && !play.campaign().over(); ++turn) {
      if (turn % 3 == 2) {
        follow_while_asking_again(play);
      } else {
        make_a_random_move(play, whim);
      }
    }
  }
}

/// Plays the rules' questions as the adviser answers them.
class ObedientCaptain : public SeededReferee {
 public:
  ObedientCaptain(const World& world, ShipType ship, const std::string& seed, Odds& odds)
      : SeededReferee(Seed(seed)), adviser(world, world, odds), world_(world) {
    trader =
        start_game(world, ship, {}, world.region ? std::optional(home_port_of(*world.region)) : std::nullopt, *this);
    settle();
  }

  void make(const Action& move) {
    perform(trader, world_, move, *this);
    settle();
  }

  Trader trader;
  Adviser adviser;

 protected:
  std::string answer(const Question& question) override { return adviser.answer(trader, question); }

 private:
  void settle() {
    while (has_step(trader)) step(trader, world_, *this);
  }

  const World& world_;
};

TEST_CASE("an adviser that has followed the game chooses what a new one would") {
  Odds odds;
  for (int game = 0; game < 15; ++game) {
    const std::string seed = formatted("kept-{}", game);
    Region region = small_region(seed);
    SeededReferee silent{Seed("")};
    ensure_home_port(region, silent);
    const World world(std::make_shared<const Region>(std::move(region)), Rulebook());
    const ShipType ship = every<ShipType>()[static_cast<std::size_t>(game) % enum_count<ShipType>];
    ObedientCaptain captain(world, ship, seed, odds);
    const Trader& trader = captain.trader;
    // The later games start rich, so that they come to repairs, modules and paying off the loan.
    captain.trader.credits += Credits{game / 5 * 600};
    while (trader.tick < 14 && !trader.ending) {
      const Action move = captain.adviser.next_move(trader);
      const Action fresh = Adviser(world, world, odds).next_move(trader);
      INFO(seed << " on tick " << trader.tick);
      REQUIRE(command_for(move, trader, world, world) == command_for(fresh, trader, world, world));
      captain.make(move);
    }
  }
}

TEST_CASE("a Courier that obeys only the first line keeps room to trade, and stays solvent") {
  Play play = campaign_on(generate_region({.seed = "ember"}, Rulebook()), "ember", {{"ship", {"courier"}}});
  while (trader_of(play).tick < 30) {
    type_command(play, commands_advised(play).front());
    REQUIRE(trader_of(play).missions.size() < 10);
  }
  const Trader& trader = trader_of(play);
  CHECK(trader.losses.empty());
  CHECK(trader.loan.stage == DebtStage::none);
  // Seven instalments alone would leave 1,930.
  CHECK(trader.loan.debt - trader.credits < Credits{1900});
}

}  // namespace
}  // namespace starlane::star_trader::advice
