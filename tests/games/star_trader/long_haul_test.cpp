#include "fixture.hpp"
#include "games/star_trader/advancement/empire.hpp"
#include "games/star_trader/clock/clock.hpp"
#include "games/star_trader/combat/combat.hpp"
#include "games/star_trader/debt/loan.hpp"
#include "games/star_trader/house_rules/fair_missions.hpp"
#include "games/star_trader/house_rules/markets.hpp"
#include "games/star_trader/house_rules/names.hpp"
#include "games/star_trader/house_rules/rival.hpp"
#include "games/star_trader/house_rules/trouble.hpp"
#include "games/star_trader/missions/resolution.hpp"
#include "games/star_trader/port/board.hpp"
#include "games/star_trader/port/market.hpp"
#include "games/star_trader/port/selling.hpp"
#include "games/star_trader/transit/encounters.hpp"
#include "games/star_trader/views/phrases.hpp"

// The expected values are worked out from docs/long-haul.md.

namespace starlane::star_trader {
namespace {

struct HouseScene : Scene {
  explicit HouseScene(HouseRules rules) { trader.house_rules = rules; }

  /// Flies the Primary link between Home and Mill, which needs no roll, and docks there with no dice.
  void fly_to(Hex hex) {
    with({}, {}, [&](Referee& referee) { perform(trader, world, Travel{hex, Via::wan}, referee); });
    trader.agenda.clear();
    ++trader.tick;
    put_at(hex);
  }
  std::int64_t offer(Cargo cargo, int base) const {
    return sale_value(trader, world, port(trader.location), cargo, Credits{base}, Market::standard).amount();
  }
};

TEST_CASE("Long haul: its name stands for nine rules and open amends, and each works alone") {
  const HouseRules all = parse_house_rules({"Long Haul"}, "--house");
  CHECK(all.list().size() == 10);
  CHECK_FALSE(all.has(HouseRule::lean_markets));
  CHECK(names_of(parse_house_rules({"long-haul,note-due"}, "")) == Words{"note-due", "long-haul"});
  CHECK(names_of(parse_house_rules({"rich-routes", "ambitions"}, "")) == Words{"rich-routes", "ambitions"});
  CHECK_THROWS_WITH(parse_house_rules({"long-hual"}, "--house"), says("did you mean 'long-haul'"));
}

TEST_CASE("Long haul: a market sags once the ship has left, and recovers a point a tick") {
  const bool is_on = GENERATE(true, false);
  HouseScene s(is_on ? HouseRules{HouseRule::sagging_markets} : HouseRules{});
  s.load(Cargo::machinery, 8);
  s.trader.ports[home].rolls[Cargo::machinery] = 4;
  s.act(Sell{Cargo::machinery, 2});
  s.act(Sell{Cargo::machinery, 2});
  CHECK(s.credits() == 1080);
  s.fly_to(mill);
  CHECK(s.offer(Cargo::machinery, 100) == 100);
  s.fly_to(home);
  // Half a hold is 25 points, and two ticks have passed.
  CHECK(s.offer(Cargo::machinery, 100) == (is_on ? 77 : 100));
  CHECK(s.offer(Cargo::textiles, 100) == 100);
  s.trader.tick = 25;
  CHECK(s.offer(Cargo::machinery, 100) == 100);
}

TEST_CASE("Long haul: a sag is never deeper than half") {
  HouseScene s({HouseRule::sagging_markets});
  sag_market(s.trader, home, Cargo::biotech, 8);
  sag_market(s.trader, home, Cargo::biotech, 8);
  CHECK(s.offer(Cargo::biotech, 80) == 40);
  s.trader.tick = 10;
  CHECK(s.offer(Cargo::biotech, 80) == 48);
}

TEST_CASE("Long haul: a port has only so much to sell, and restocks a slot in two ticks") {
  HouseScene s({HouseRule::limited_stock});
  s.trader.credits = Credits{2000};
  for (const int slots : {8, 8}) {
    s.act(Buy{Cargo::electronics, slots});
    s.act(Dump{Cargo::electronics, slots});
  }
  CHECK(most_to_buy(s.trader, s.world, s.port(home), Cargo::electronics) == 2);
  CHECK_THAT(s.refusal(Buy{Cargo::electronics, 3}), says("has 2 slots left"));
  CHECK(s.allows(Buy{Cargo::luxuries, 8}));
  s.fly_to(mill);
  s.fly_to(home);
  CHECK(stock_left(s.trader, s.port(home), Cargo::electronics) == 3);
  s.trader.tick = 100;
  CHECK(stock_left(s.trader, s.port(home), Cargo::electronics) == 18);
}

TEST_CASE("Long haul: a fence pays three times the base price") {
  HouseScene s({HouseRule::dear_contraband});
  s.ban(Cargo::biotech, Faction::avaros);
  CHECK(s.offer(Cargo::biotech, 80) == 240);
  s.ban(Cargo::electronics, Faction::avaros);
  CHECK(goods_list(s.trader, s.port(home)) == Words{"Luxuries"});
}

TEST_CASE("Long haul: from tick 24 each Season adds interest and raises the instalment, by notoriety") {
  HouseScene s({HouseRule::rising_payments});
  const auto begin_season = [&](int tick) {
    s.trader.tick = tick;
    s.with({}, {}, [&](Referee& referee) { review_loan(s.trader, referee); });
  };
  s.act(Pay{Credits{300}});
  begin_season(12);
  CHECK(s.trader.loan.debt == Credits{4000});
  begin_season(24);
  CHECK(s.trader.loan.debt == Credits{4520});
  CHECK(instalment_of(s.trader.loan) == Credits{22 + 60});
  s.trader.credits = Credits{599};
  begin_season(36);
  CHECK(s.trader.loan.debt == Credits{4520});
  CHECK(instalment_of(s.trader.loan) == Credits{22});
  // At notoriety 2 both double, but interest is never charged on more than the ship's price.
  s.trader.credits = Credits{4000};
  begin_season(48);
  CHECK(s.trader.loan.debt == Credits{4520 + 1118});
  s.act(Pay{Credits{5638 - 2150}});
  CHECK(instalment_of(s.trader.loan) == Credits{(22 + (3 * 2 * 60)) / 2});
  s.trader.loan.reviews = 5;
  begin_season(84);
  CHECK(s.trader.loan.debt == Credits{2150});
}

TEST_CASE("Long haul: notoriety follows the fortune, which paying the lender does not hide") {
  HouseScene s({HouseRule::rising_trouble});
  for (const auto& [credits, notoriety] : {std::pair(599, 0), {600, 1}, {1800, 2}, {9999, 3}, {10'000, 4}}) {
    s.trader.credits = Credits{credits};
    CHECK(notoriety_of(s.trader) == notoriety);
  }
  s.act(Pay{Credits{4000}});
  CHECK(notoriety_of(s.trader) == 4);
}

TEST_CASE("Long haul: pirates lie in wait for a rich captain, and demand a share") {
  HouseScene s({HouseRule::rising_trouble});
  s.trader.credits = Credits{2000};
  s.load(Cargo::textiles, 2);
  s.load(Cargo::biotech, 6);
  CHECK(s.run(roll_pursuit, {9}).events.size() == 1);
  SECTION("in credits") {
    s.run(roll_pursuit, {8, 3}, {"pay"});
    CHECK(s.credits() == 2000 - 300);
  }
  SECTION("or in the cheapest cargo that covers it") {
    s.run(roll_pursuit, {1, 1}, {"cargo"});
    CHECK(s.ship.slots_of(Cargo::textiles) == 0);
    CHECK(s.ship.slots_of(Cargo::biotech) == 5);
  }
  SECTION("and cargo that falls short will not do") {
    CHECK(s.run(roll_pursuit, {1, 6}, {"refuse"}).questions.at(0).options.size() == 2);
    CHECK(strength_of(s.trader.combat->enemy) == "Hull 3, Drive d12, 2 guns, with a bounty of 200 ₡");
    s.trader.combat->enemy.hull = 1;
    s.act(Fight{Intent::flee});
    CHECK(s.credits() == 2200);
  }
}

TEST_CASE("Long haul: a demand says when paying it would leave too little for the lender") {
  HouseScene s({HouseRule::rising_trouble});
  s.trader.credits = Credits{33};
  s.standing(Faction::aquilaria) = -2;
  CHECK_THAT(s.run(roll_pursuit, {1, 5}, {"pay"}).questions.at(0).options.at(0).label,
             says("less than the 22 ₡ due on tick 4"));
}

TEST_CASE("Long haul: a polity at -2 or -3 sends a warship") {
  HouseScene s({HouseRule::rising_trouble});
  s.trader.credits = Credits{100};
  CHECK_FALSE(may_be_pursued(s.trader));
  s.standing(Faction::aquilaria) = -2;
  s.standing(Faction::enthor) = -3;
  CHECK(may_be_pursued(s.trader));
  CHECK_FALSE(s.run(roll_pursuit, {5}).told("hunted"));
  CHECK(s.run(roll_pursuit, {1, 2}, {"pay"}).told("inspection"));
  CHECK(s.credits() == 90);
  s.run(roll_pursuit, {4});
  CHECK(s.trader.combat->enemy.faction == Faction::enthor);
  CHECK(strength_of(s.trader.combat->enemy) == "Hull 5, Drive d10, 2 guns");
}

TEST_CASE("Long haul: a mission's pay suits the ship, the distance and the captain") {
  HouseScene s({HouseRule::fair_missions});
  Mission job{.kind = MissionKind::retrieval, .pay = Credits{60}, .destination = mill, .jumps = 3};
  make_fair(job, s.trader, s.world);
  CHECK(job.pay == Credits{210});
  Mission contract{.kind = MissionKind::route_denial, .pay = Credits{300}, .destination = mill};
  make_fair(contract, s.trader, s.world);
  CHECK(contract.pay == Credits{300});
  CHECK(board_closed_because(s.trader, s.port(home)).empty());
}

TEST_CASE("Long haul: each preparation adds a die, once at a port and twice in all") {
  HouseScene s({HouseRule::fair_missions});
  s.trader.missions = {
      {.kind = MissionKind::retrieval, .pay = Credits{100}, .destination = farm, .number = 1, .die = 8}};
  const auto success = [&] { return odds_of_mission(s.trader.missions[0], s.ship, s.world)[Outcome::success]; };
  CHECK(success() == 0.5);
  s.act(Prepare{0});
  CHECK(success() == 0.75);
  CHECK(s.credits() == 988);
  CHECK_THAT(s.refusal(Prepare{0}), says("try the next one"));
  s.put_at(mill);
  s.act(Prepare{0});
  CHECK(success() == 0.875);
  s.put_at(farm);
  CHECK_THAT(s.refusal(Prepare{0}), says("as well prepared as it can be"));
  s.with({1, 5, 2}, {}, [&](Referee& referee) { resolve_a_mission(s.trader, s.world, referee); });
  CHECK(s.credits() == 1076);
  CHECK(s.trader.earnings[Income::missions] == Credits{76});
}

TEST_CASE("Long haul: a route needs no cleared loan, pays by its length, and needs no visits") {
  HouseScene s({HouseRule::rich_routes});
  s.standing(Faction::avaros) = 1;
  s.trader.ports[far_port].docked = 0;
  CHECK(route_terms(s.trader, s.world, farm).income == Credits{20});
  s.act(Establish{far_port});
  CHECK(s.credits() == 1000 - 480);
  s.put_at(rock);
  s.trader.tick = 100;
  s.with({}, {}, [&](Referee& referee) {
    review_routes(s.trader, referee);
    accrue_route_income(s.trader, referee);
  });
  CHECK(s.credits() == 520 + 60);
}

TEST_CASE("Long haul: the rival floods a market nearby with your cargo, and buys up its stock") {
  HouseScene s({HouseRule::rival_trader, HouseRule::limited_stock});
  s.load(Cargo::luxuries, 1);
  CHECK_THAT(s.run(play_rivals_month, {}).transcript(), says("At Mill"));
  CHECK(sag_at(s.trader, mill, Cargo::luxuries) == 50);
  CHECK(stock_left(s.trader, s.port(mill), Cargo::machinery) == 15);
  s.picks = {2};
  CHECK_THAT(s.run(play_rivals_month, {}).transcript(), says("At Farm"));
  CHECK(stock_left(s.trader, s.port(farm), Cargo::biotech) == 12 - 8);
}

struct AmbitiousScene : Scene {
  AmbitiousScene() {
    Script silent;
    trader = start_game(world, ShipType::trader, {HouseRule::ambitions}, home, silent, AmbitionKind::trading_house);
    trader.agenda.clear();
    trader.credits = Credits{20'000};
  }
  const Stage& stage() const { return *trader.ambition->next_stage(); }
};

TEST_CASE("Long haul: an ambition is won stage by stage, and free of debt") {
  AmbitiousScene s;
  s.put_at(s.stage().at == home ? mill : home);
  CHECK_THAT(s.refusal(Pursue{}), says("the next stage is at"));
  for (int stage = 0; stage < 4; ++stage) {
    s.put_at(s.stage().at);
    s.act(Pursue{});
  }
  CHECK(s.credits() == 20'000 - 300 - 800 - 1600 - 2800);
  s.put_at(s.stage().at);
  CHECK_THAT(s.refusal(Pursue{}), says("free of debt"));
  s.act(Pay{Credits{4300}});
  CHECK(s.act(Pursue{}).told("ambition_won"));
  s.run(play_rivals_month, {});
  s.act(Retire{});
  CHECK(s.trader.ending == Ending::won);
}

TEST_CASE("Long haul: a stage takes the cargo that it asks for") {
  AmbitiousScene s;
  s.trader.ambition->stages[0] = {home, Credits{10}, Cargo::foodstuffs, 4};
  s.put_at(home);
  s.load(Cargo::foodstuffs, 3);
  CHECK_THAT(s.refusal(Pursue{}), says("needs 4 Foodstuffs, and you carry 3"));
  s.load(Cargo::foodstuffs, 2);
  s.act(Pursue{});
  CHECK(s.ship.slots_of(Cargo::foodstuffs) == 1);
}

TEST_CASE("Long haul: the rival wins at 180, and the campaign goes on") {
  AmbitiousScene s;
  CHECK(rivals_expected_finish(s.trader) == 208);
  s.trader.ambition->rival_progress = 174;
  s.run(play_rivals_month, {5});
  CHECK(rivals_percent(*s.trader.ambition) == 99);
  CHECK(s.run(play_rivals_month, {1}).told("ambition_lost"));
  s.put_at(s.trader.ambition->stages[0].at);
  CHECK_THAT(s.refusal(Pursue{}), says("the race is over"));
  CHECK_FALSE(s.trader.ending);
}

}  // namespace
}  // namespace starlane::star_trader
