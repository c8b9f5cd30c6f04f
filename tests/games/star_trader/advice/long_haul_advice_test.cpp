#include "../fixture.hpp"
#include "campaigns.hpp"
#include "games/star_trader/advice/fight_values.hpp"

#include <cmath>

namespace starlane::star_trader::advice {
namespace {

std::string commands_for(const Scene& scene) {
  Odds odds;
  Words commands;
  for (const Step& step : Adviser(scene.world, scene.world, odds).advise(scene.trader).steps)
    commands.push_back(joined(step.command));
  return joined(commands, "; ");
}

TEST_CASE("the advice smuggles only when the fence pays enough") {
  Scene s;
  s.load(Cargo::biotech, 8);
  s.trader.conditions.push_back({.effect = Effect::tech_controls});
  CHECK_THAT(commands_for(s), !says("sell biotech"));
  s.trader.house_rules = {HouseRule::dear_contraband};
  CHECK_THAT(commands_for(s), says("sell biotech"));
}

TEST_CASE("the advice founds the longest route that it can, under the rule that makes it pay") {
  Scene s;
  s.standing(Faction::avaros) = 1;
  s.trader.credits = Credits{2500};
  s.trader.ports[far_port].docked = s.trader.ports[rock].docked = 0;
  CHECK_THAT(commands_for(s), !says("establish"));
  s.trader.house_rules = {HouseRule::rich_routes};
  CHECK_THAT(commands_for(s), says("establish far-port"));
}

TEST_CASE("the advice trades up with time in hand, but not when that would lose the race") {
  Scene s;
  Script silent;
  s.trader = start_game(s.world, ShipType::courier, {HouseRule::ambitions}, home, silent, AmbitionKind::survey);
  s.trader.agenda.clear();
  s.put_at(home);
  s.trader.loan = {};
  s.trader.credits = Credits{3000};
  s.trader.ambition->done = 5;
  s.trader.ambition->stages[5].at = rock;
  CHECK_THAT(commands_for(s), says("trade-up"));
  s.trader.ambition->rival_progress = 160;
  CHECK_THAT(commands_for(s), !says("trade-up"));
}

TEST_CASE("a fight is worth its bounty, its repairs and the risk to the ship") {
  Scene s;
  s.fit(Module::weapons_array);
  Odds odds;
  NearbyPorts nearby;
  FarRoute route;
  const AdviceContext context{s.trader, s.world, s.world, odds, nearby, route};
  const auto values_against = [&](int bounty) {
    return values_of_fight(context, {.enemy = {.hull = 2, .drive_die = 8, .guns = 1, .bounty = Credits{bounty}}});
  };
  // Fleeing with a d8 against a d8 works 36 times in 64, and a free shot hits two times in three. The ship takes five
  // hits, and losing it counts as twice its 4,300 and its load of 640.
  const double escape = 36.0 / 64;
  const double hit = (1 - escape) * 2 / 3;
  CHECK(values_against(0).fleeing == Approx(-(30 * hit / escape) - (std::pow(hit / (hit + escape), 5) * 9880)));
  CHECK(values_against(0).attacking < 0);
  CHECK(values_against(500).attacking > 250);
}

TEST_CASE("a far route goes from port to port, and round a polity that bars the ship") {
  Scene s;
  FarRoute route;
  route.update(far_port, s.trader, s.world);
  // Rock is two jumps of three hexes from Far Port, and one from Home.
  CHECK(route.next_port_from(home) == rock);
  CHECK(route.ticks_from(home) == Approx(1 + 2.7));
  s.standing(Faction::aquilaria) = -2;
  route.update(far_port, s.trader, s.world);
  CHECK_FALSE(route.next_port_from(farm));
}

}  // namespace
}  // namespace starlane::star_trader::advice
