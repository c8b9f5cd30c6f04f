#include "games/star_trader/standing/standing.hpp"
#include "fixture.hpp"
#include "games/star_trader/advancement/milestones.hpp"
#include "games/star_trader/port/docking.hpp"
#include "games/star_trader/standing/contraband.hpp"

namespace starlane::star_trader {

TEST_CASE("Faction Standing: what you pay a port") {
  const auto [standing, paid] = GENERATE(table<int, int>({{-1, 150}, {0, 120}, {1, 108}, {2, 96}, {3, 96}}));
  Scene s;
  s.standing(Faction::avaros) = standing;
  s.act(Buy{Cargo::electronics, 3});
  CHECK(s.credits() == 1000 - paid);
}

TEST_CASE("Tension Map: a gain costs each rival") {
  Scene s;
  const auto gain = [&](Faction faction) {
    s.with({}, {}, [&](Referee& referee) { gain_standing(s.trader, faction, 1, "a test", referee); });
  };
  gain(Faction::aquilaria);
  gain(Faction::wrulis);
  gain(Faction::elyros);
  CHECK(s.trader.standing.values == std::array{1, -1, -1, 1, 1, -1, 0, 0, 0});
  s.standing(Faction::enthor) = -3;
  gain(Faction::enthor);
  CHECK(s.standing(Faction::enthor) == -3);
  s.standing(Faction::omalian) = 3;
  gain(Faction::omalian);
  CHECK(s.standing(Faction::omalian) == 3);
}

TEST_CASE("Faction Check: who may dock") {
  Scene s("20N5S0--1T", "avaros");
  const auto entry = [&](Hex hex) { return welcome_at(s.trader, s.port(hex)).entry; };
  CHECK(entry(spot) == Entry::free);
  CHECK(entry(vault) == Entry::closed);
  s.trader.standing.values.fill(-1);
  CHECK(entry(home) == Entry::free);
  CHECK(entry(mill) == Entry::free);
  CHECK(entry(spot) == Entry::roll);
  CHECK(entry(farm) == Entry::bluff);
  s.trader.standing.values.fill(-2);
  CHECK(entry(home) == Entry::bluff);
  CHECK(entry(rock) == Entry::free);
}

TEST_CASE("Faction Check: a bluff is detained, watched or clean") {
  Scene s;
  s.standing(Faction::avaros) = -2;
  s.trader.visit.reset();
  SECTION("detained") {
    s.act(Dock{}, {2});
    CHECK_FALSE(s.trader.visit);
    CHECK(s.trader.tick == 1);
    CHECK(s.credits() == 950);
  }
  SECTION("watched") { CHECK(s.act(Dock{}, {4, quiet}).told("inspection")); }
  SECTION("clean, with a cloak") {
    s.fit(Module::cloaking_device);
    CHECK_FALSE(s.act(Dock{}, {1, 5, quiet}).told("inspection"));
    CHECK(s.trader.visit);
  }
}

TEST_CASE("Faction Check: a Contested Port uses the lower standing") {
  Scene s;
  s.standing(Faction::elyros) = 2;
  s.standing(Faction::aquilaria) = -1;
  CHECK(standing_at(s.trader,
                    {.type = PortType::contested, .polity = Faction::elyros, .claimant = Faction::aquilaria}) == -1);
}

TEST_CASE("Faction modules: the Transponder counts for access, not for prices, and never at -3") {
  Scene s;
  s.fit(Module::diplomatic_transponder);
  s.standing(Faction::avaros) = -2;
  CHECK(welcome_at(s.trader, s.port(home)).entry == Entry::free);
  CHECK(price_at(s.trader, s.port(home), Credits{100}) == Credits{125});
  s.standing(Faction::avaros) = -3;
  CHECK(access_standing(s.trader, Faction::avaros) == -3);
}

TEST_CASE("Milestones: a trusted operator makes no entry roll") {
  Scene s;
  s.trader.conditions.push_back({.effect = Effect::flagged, .at = home});
  CHECK(welcome_at(s.trader, s.port(home)).entry == Entry::roll);
  s.standing(Faction::avaros) = 2;
  CHECK(welcome_at(s.trader, s.port(home)).entry == Entry::free);
}

TEST_CASE("Inspections take only banned goods, and an unpaid fine joins the arrears") {
  Scene s;
  s.load(Cargo::biotech, 2);
  s.load(Cargo::textiles, 1);
  s.ban(Cargo::biotech, Faction::avaros);
  s.trader.credits = Credits{20};
  s.with({}, {}, [&](Referee& referee) { inspect(s.trader, Faction::elyros, referee); });
  CHECK(s.ship.hold.size() == 2);
  s.with({}, {}, [&](Referee& referee) { inspect(s.trader, Faction::avaros, referee); });
  CHECK(s.ship.slots_of(Cargo::biotech) == 0);
  CHECK(s.ship.slots_of(Cargo::textiles) == 1);
  CHECK(s.credits() == 0);
  CHECK(s.trader.loan.arrears == Credits{30});
  CHECK(s.standing(Faction::avaros) == -1);
}

TEST_CASE("Milestones: neutral ground needs every polity that holds a port") {
  Scene s;
  s.standing(Faction::order) = -1;
  CHECK(has_reached(s.trader, Milestone::neutral_ground));
  CHECK(welcome_at(s.trader, s.port(vault)).entry == Entry::closed);
  s.trader.conditions.push_back({Effect::wrulis_split});
  s.standing(Faction::wrulis_claimant) = -1;
  CHECK_FALSE(has_reached(s.trader, Milestone::neutral_ground));
}

}  // namespace starlane::star_trader
