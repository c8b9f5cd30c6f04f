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
  CHECK_THAT(s.warning(Pay{Credits{66}}), says("whole debt"));
  s.act(Pay{Credits{66}});
  CHECK(seizes(farm));
  s.trader.credits = Credits{4234};
  s.act(Pay{Credits{4234}});
  CHECK_FALSE(seizes(home));
}

TEST_CASE("Debt: paying the arrears calls off a repossession order") {
  Scene s;
  miss_payments(s, 2);
  s.trader.credits = Credits{44};
  s.act(Pay{Credits{44}});
  CHECK_FALSE(faces_seizure(s.trader, s.world, s.port(home)));
  CHECK(s.trader.loan.debt == Credits{4256});
}

TEST_CASE("Debt: after a third missed payment the ship is seized, whatever the cash and whoever the lender") {
  Scene s;
  if (GENERATE(false, true)) {
    s.trader.loan.lender.reset();
    s.trader.loan.lender_port = rock;
  }
  miss_payments(s, 3);
  s.trader.credits = Credits{1000};
  CHECK_THAT(s.warning(Travel{mill}), says("will be seized"));
  CHECK(s.act(Travel{mill}).told("held_outside"));
  CHECK_THAT(s.warning(Dock{}), says("whatever cash"));
  s.act(Dock{});
  CHECK(s.trader.losses.at(0).cause == LossCause::seized);
  CHECK(s.credits() == 1000);
}

TEST_CASE("Debt: a ship under a seizure order cannot be traded in") {
  Scene s;
  miss_payments(s, 3);
  s.trader.credits = Credits{66};
  s.act(Pay{Credits{66}});
  CHECK_THAT(s.refusal(TradeUp{ShipType::freighter}), says("seized"));
}

TEST_CASE("The Ledger Track: a payment can be made at any time") {
  Scene s;
  s.trader.visit.reset();
  SECTION("outside a port") {}
  SECTION("in empty space") { s.trader.location = {0, 5}; }
  SECTION("lost") { s.trader.lost = true; }
  SECTION("in combat") { s.trader.combat = Combat{.enemy = {"Foe", Contact::pirates, {}, 2, 8, 1}}; }
  s.act(Pay{Credits{430}});
  CHECK(s.trader.loan.debt == Credits{3870});
  CHECK(s.credits() == 570);
}

TEST_CASE("Stripped: a derelict is smaller than the ship that was lost, and never dearer") {
  using enum ShipType;
  const auto [lost, found] = GENERATE(table<ShipType, ShipType>(
      {{courier, courier}, {explorer, courier}, {trader, courier}, {freighter, trader}, {hauler, freighter}}));
  Scene s;
  s.ship = new_ship(lost);
  s.act(Surrender{});
  s.trader.leads = 1;
  // At +1 every ship is shown the board, so the dice are the same for each.
  s.standing(Faction::avaros) = 1;
  s.act(ClaimDerelict{}, {5, 1, 1, 1, quiet});
  CHECK(s.ship.type == found);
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
  CHECK_THAT(s.refusal(Refinance{}), says("other than your lender"));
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
    s.act(ClaimDerelict{}, {roll, 1, 1, 1, quiet});
    CHECK(s.ship.type == ShipType::courier);
    CHECK(std::ranges::count_if(s.ship.modules, &Fitting::damaged) == (roll == 3 ? 1 : 0));
    CHECK(payment_due(s.trader) == Credits{22});
  }
  SECTION("but only one surrender a Season") {
    s.act(Borrow{ShipType::explorer}, {quiet});
    CHECK_THAT(s.refusal(Surrender{}), says("one ship a Season"));
    s.trader.tick = 12;
    CHECK(s.allows(Surrender{}));
  }
  SECTION("a local lender, whose repossession order holds only there") {
    s.put_at(rock);
    s.act(Borrow{ShipType::hauler}, {quiet});
    CHECK(s.trader.loan.debt == Credits{13300});
    CHECK(payment_due(s.trader) == Credits{68});
    miss_payments(s, 2);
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

  const HouseRules all{HouseRule::working_capital, HouseRule::lean_markets, HouseRule::note_due,
                       HouseRule::open_amends};
  CHECK(start_game(s.world, ShipType::explorer, all, home, script).loan.due == 144);
  s.trader = start_game(s.world, ShipType::trader, all, home, script);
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
