#include "fixture.hpp"
#include "games/star_trader/clock/clock.hpp"
#include "games/star_trader/debt/loan.hpp"
#include "games/star_trader/port/selling.hpp"

namespace starlane::star_trader {

namespace {

void miss_payments(Scene& s, int count) {
  s.trader.credits = Credits{21};
  for (int month = 0; month < count; ++month)
    s.with({}, {}, [&](Referee& referee) { pay_instalment(s.trader, referee); });
}

}  // namespace

TEST_CASE("Debt: its three stages") {
  Scene s;
  const auto seizes = [&](Hex hex) { return faces_seizure(s.trader, s.world, s.port(hex)); };
  miss_payments(s, 1);
  CHECK(s.credits() == 21);
  CHECK_FALSE(seizes(home));
  miss_payments(s, 1);
  CHECK(seizes(home));
  CHECK_FALSE(seizes(farm));
  miss_payments(s, 1);
  CHECK(seizes(farm));
  CHECK_FALSE(seizes(rock));
  CHECK(s.trader.loan.arrears == Credits{66});
  s.trader.credits = Credits{66};
  s.put_at(rock);
  s.act(Pay{Credits{66}});
  CHECK_FALSE(seizes(home));
  CHECK(s.trader.loan.debt == Credits{4234});
}

TEST_CASE("Debt: only consecutive misses go further") {
  Scene s;
  miss_payments(s, 1);
  s.trader.credits = Credits{22};
  s.with({}, {}, [&](Referee& referee) { pay_instalment(s.trader, referee); });
  miss_payments(s, 1);
  CHECK(s.trader.loan.stage == DebtStage::warning);
}

TEST_CASE("Debt: seizure comes before selling") {
  Scene s;
  miss_payments(s, 2);
  s.load(Cargo::luxuries, 8);
  SECTION("without the arrears") {
    CHECK(s.act(Travel{mill}).told("held_outside"));
    CHECK_THAT(s.warning(Dock{}), says("seized"));
    s.act(Dock{});
    CHECK(s.trader.losses.at(0).cause == LossCause::seized);
  }
  SECTION("with them") {
    s.trader.credits = Credits{44};
    s.act(Travel{mill}, {1, 1, quiet}, {"pay"});
    CHECK(s.trader.loan.stage == DebtStage::none);
  }
}

TEST_CASE("Debt: one buy-out, at another polity's Core World") {
  Scene s("00N5S0--1T", "elyros");
  miss_payments(s, 2);
  CHECK_THAT(s.refusal(Refinance{}), says("another polity"));
  s.put_at(spot);
  s.act(Refinance{});
  CHECK(payment_due(s.trader) == Credits{33});
  CHECK(s.trader.loan.lender == Faction::elyros);
  miss_payments(s, 1);
  s.put_at(home);
  CHECK_THAT(s.refusal(Refinance{}), says("only once"));
}

TEST_CASE("The Ledger Track: each full tenth lowers the instalment, until the loan is clear") {
  Scene s;
  s.trader.credits = Credits{5000};
  s.act(Pay{Credits{429}});
  CHECK(payment_due(s.trader) == Credits{22});
  s.act(Pay{Credits{1}});
  CHECK(payment_due(s.trader) == Credits{20});
  s.act(Pay{Credits{1720}});
  CHECK(payment_due(s.trader) == Credits{11});
  CHECK_FALSE(s.allows(Pay{Credits{2151}}));
  s.trader.tick = 7;
  s.act(Pay{Credits{2150}});
  CHECK(payment_due(s.trader) == Credits{0});
  CHECK(s.trader.loan.cleared_at == 7);
}

TEST_CASE("Stripped: a berth, a derelict, or another loan") {
  Scene s;
  s.act(Surrender{});
  CHECK_THAT(s.refusal(Travel{mill}), says("no ship"));
  SECTION("a berth, with the debt frozen") {
    s.trader.tick = 3;
    s.act(Work{}, {2});
    s.act(Work{3});
    CHECK(s.trader.tick == 7);
    CHECK(s.credits() == 1040);
    CHECK(s.trader.loan.debt == Credits{4300});
  }
  SECTION("a derelict") {
    CHECK_THAT(s.refusal(ClaimDerelict{}), says("no lead"));
    s.trader.leads = 2;
    s.act(ClaimDerelict{}, {2});
    const int roll = GENERATE(3, 5);
    s.act(ClaimDerelict{}, {roll, quiet});
    CHECK(s.ship.type == ShipType::explorer);
    CHECK(std::ranges::count_if(s.ship.modules, &Fitting::damaged) == (roll == 3 ? 2 : 0));
    CHECK(payment_due(s.trader) == Credits{22});
  }
  SECTION("but only one surrender a Season") {
    s.act(Borrow{ShipType::explorer}, {quiet});
    CHECK_THAT(s.refusal(Surrender{}), says("one ship a Season"));
    s.trader.tick = 12;
    CHECK(s.allows(Surrender{}));
  }
  SECTION("a local lender, who seizes only there") {
    s.put_at(rock);
    s.act(Borrow{ShipType::hauler}, {quiet});
    CHECK(s.trader.loan.debt == Credits{13300});
    CHECK(payment_due(s.trader) == Credits{68});
    miss_payments(s, 3);
    CHECK(faces_seizure(s.trader, s.world, s.port(rock)));
    CHECK_FALSE(faces_seizure(s.trader, s.world, s.port(home)));
  }
}

TEST_CASE("Behind: a captain who cannot afford to leave may work the docks") {
  Scene s;
  s.trader.credits = Credits{0};
  s.ship.fuel = 0;
  CHECK_FALSE(s.allows(Work{}));
  s.put_at(rock);
  s.act(Work{});
  CHECK_FALSE(s.allows(Work{}));
  CHECK(s.allows(Refuel{}));
}

TEST_CASE("Stuck: retire, or roll once") {
  Scene s;
  CHECK_FALSE(s.allows(LastPlay{Faction::elyros}));
  for (const Faction polity : seven_polities) s.standing(polity) = -2;
  CHECK_THAT(s.refusal(Travel{rock}), says("Stuck"));
  CHECK(s.allows(Retire{}));
  SECTION("back to -1") {
    s.act(LastPlay{Faction::elyros}, {5});
    CHECK(s.standing(Faction::elyros) == -1);
    CHECK(s.allows(Travel{rock}));
  }
  SECTION("the end") {
    s.act(LastPlay{Faction::elyros}, {4});
    CHECK(s.trader.ending == Ending::stuck);
    CHECK(candidates(s.trader, s.world).empty());
  }
}

TEST_CASE("House rules: each is off unless asked for") {
  Scene s;
  Script script;
  const auto boom = [&] {
    return sale_value(s.trader, s.world, s.port(home), Cargo::luxuries, Credits{60}, Market::boom).amount();
  };
  s.standing(Faction::enthor) = -1;
  CHECK(boom() == 90);
  CHECK_FALSE(s.allows(MakeAmends{Faction::enthor}));
  CHECK_FALSE(s.trader.loan.due);

  const auto all = every<HouseRule>();
  CHECK(start_game(s.world, ShipType::explorer, {all.begin(), all.end()}, home, script).loan.due == 144);
  s.trader = start_game(s.world, ShipType::trader, {all.begin(), all.end()}, home, script);
  s.put_at(home);
  s.standing(Faction::enthor) = -1;
  CHECK(s.credits() == 218);
  CHECK(boom() == 75);
  CHECK(s.allows(MakeAmends{Faction::enthor}));
  s.trader.tick = 119;
  s.run(tick_clock, {2, 8});
  CHECK(s.trader.losses.at(0).cause == LossCause::note_due);
}

TEST_CASE("Debt: a fine that outlasts the loan is taken at upkeep") {
  Scene s;
  const auto upkeep_with = [&](int credits) {
    s.trader.credits = Credits{credits};
    s.with({}, {}, [&](Referee& referee) { pay_instalment(s.trader, referee); });
  };
  s.trader.credits = Credits{4300};
  s.trader.loan.due = 120;
  s.act(Pay{Credits{4300}});
  CHECK_FALSE(s.trader.loan.due);
  s.with({}, {}, [&](Referee& referee) { pay_fine(s.trader, Credits{50}, referee); });
  upkeep_with(20);
  CHECK(s.credits() == 0);
  CHECK(s.trader.loan.debt == Credits{30});
  CHECK(s.trader.loan.stage == DebtStage::none);
  upkeep_with(100);
  CHECK(s.credits() == 70);
  CHECK(s.trader.loan.debt == Credits{0});
}

}  // namespace starlane::star_trader
