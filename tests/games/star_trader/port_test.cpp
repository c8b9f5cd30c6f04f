#include "core/referees.hpp"
#include "fixture.hpp"
#include "games/star_trader/actions/verbs.hpp"
#include "games/star_trader/geography/no_sector.hpp"
#include "games/star_trader/port/board.hpp"
#include "games/star_trader/port/docking.hpp"
#include "games/star_trader/port/market.hpp"
#include "games/star_trader/port/news.hpp"
#include "games/star_trader/port/selling.hpp"
#include "games/star_trader/standing/contraband.hpp"
#include "games/star_trader/transit/legs.hpp"

namespace starlane::star_trader {

namespace {

double mean_sale(const Scene& s, Hex hex, Cargo cargo) {
  const Port port = s.port(hex);
  double mean = 0;
  for (const auto& [roll, chance] :
       exact_odds([&](Referee& dice) { return roll_market(s.trader, port, cargo, dice); })) {
    const Market market = market_for(s.trader, s.world, port, cargo, roll);
    mean +=
        chance * static_cast<double>(sale_value(s.trader, s.world, port, cargo, Credits{100}, market).amount()) / 100;
  }
  return mean;
}

std::size_t postings_at(Scene& s, Hex hex, Faces faces) {
  s.put_at(hex);
  s.with(std::move(faces), {}, [&](Referee& referee) { post_board(s.trader, s.world, s.port(hex), referee); });
  return s.trader.visit->board.size();
}

}  // namespace

TEST_CASE("Reading a System for Play: type, authority and encounters") {
  const auto read = [](const char* sep) { return read_system({.profile = parse_profile(sep)}); };
  CHECK(read("00T1S0--1T").type == PortType::frontier);
  CHECK(read("00T2S0--1T").type == PortType::trade_hub);
  CHECK(read("00M4S0--1T").type == PortType::industrial);
  CHECK(read("00T4S0--1T").type == PortType::core);
  CHECK(read("00I5S0--1T").type == PortType::core);
  CHECK(read("00T3A1--1T").authority == Authority::none);
  CHECK(read("00T3C1--1T").authority == Authority::local);
  CHECK(read("00T3H1--1S").authority == Authority::none);
  CHECK(read("00T3H1--1T").encounters == 0);
  CHECK(read("00T3H2--1T").encounters == 1);
  CHECK(read("00T3H4--1T").encounters == 2);
  CHECK(read_system({.profile = parse_profile("00T3S0--1T"), .polity = PolityId{"free-league"}}).authority ==
        Authority::local);
}

TEST_CASE("Reading a System for Play: an unassigned system gets the d8, rerolling 8") {
  Scene s("00N3S0--1T");
  s.act(Travel{spot}, {5, 8, 7, quiet});
  CHECK(s.port(spot).polity == Faction::omalian);
}

TEST_CASE("Sell Cargo: the average sale where a cargo is produced, plain and needed") {
  Scene s;
  CHECK(mean_sale(s, home, Cargo::luxuries) == Approx(3.0 / 4));
  CHECK(mean_sale(s, farm, Cargo::luxuries) == Approx(11.0 / 12));
  CHECK(mean_sale(s, mill, Cargo::luxuries) == Approx(13.0 / 12));
  s.sign_on(Role::broker);
  CHECK(mean_sale(s, home, Cargo::luxuries) == Approx(643.0 / 576));
  CHECK(mean_sale(s, farm, Cargo::luxuries) == Approx(19.0 / 16));
  CHECK(mean_sale(s, mill, Cargo::luxuries) == Approx(725.0 / 576));
}

TEST_CASE("Sell Cargo: a backwater buys at disadvantage, and the Uplink at advantage") {
  Scene s("00N3L0--1B");
  CHECK(mean_sale(s, spot, Cargo::textiles) == Approx(3.0 / 4));
  s.fit(Module::trade_uplink);
  CHECK(mean_sale(s, home, Cargo::textiles) == Approx(13.0 / 12));
  CHECK(mean_sale(s, farm, Cargo::machinery) == Approx(11.0 / 12));
}

TEST_CASE("Sell Cargo: not where it was bought, in parts, and at a remembered roll") {
  Scene s;
  s.act(Buy{Cargo::electronics, 4});
  CHECK_THAT(s.refusal(Sell{Cargo::electronics, 1}), says("where it was bought"));
  s.act(Travel{mill}, {6, quiet});
  s.act(Sell{Cargo::electronics, 1});
  CHECK(s.credits() == 1000 - 160 + 60);
  s.trader.visit.reset();
  s.act(Dock{}, {2, quiet});
  s.act(Sell{Cargo::electronics, 1});
  CHECK(s.credits() == 960);
  s.trader.visit.reset();
  CHECK(s.act(Dock{}, {1, 1, quiet}).told("market_shift"));
  s.act(Sell{Cargo::electronics, 2});
  CHECK(s.credits() == 1000);
}

TEST_CASE("Sell Cargo: a deal's total is rounded, halves up") {
  Scene s;
  s.load(Cargo::raw_materials, 3);
  s.trader.ports[home].rolls[Cargo::raw_materials] = 1;
  s.act(Sell{Cargo::raw_materials, 3});
  CHECK(s.credits() == 1008);
}

TEST_CASE("Sell Cargo: under a ban") {
  Scene s;
  s.load(Cargo::biotech, 2);
  s.trader.ports[home].rolls[Cargo::biotech] = 1;
  s.ban(Cargo::biotech, Faction::avaros);
  CHECK_THAT(s.warning(Sell{Cargo::biotech, 1}), says("banned"));
  s.act(Sell{Cargo::biotech, 1}, {3});
  CHECK(s.credits() == 1120);
  s.act(Sell{Cargo::biotech, 1}, {2});
  CHECK(s.credits() == 1070);
  CHECK(s.ship.hold.empty());
}

TEST_CASE("Sell Cargo: smuggling that succeeds costs standing with the polity whose ban it breaks, once a visit") {
  Scene s;
  s.load(Cargo::biotech, 2);
  s.trader.ports[home].rolls[Cargo::biotech] = 1;
  const bool embargo = GENERATE(true, false);
  if (embargo) {
    s.ban(Cargo::biotech, Faction::avaros);
  } else {
    s.trader.conditions.push_back({Effect::tech_controls});
  }
  CHECK_THAT(s.warning(Sell{Cargo::biotech, 1}), says(embargo ? "1 standing with Avaros" : "1 standing with Skopalia"));
  s.act(Sell{Cargo::biotech, 1}, {3});
  s.act(Sell{Cargo::biotech, 1}, {3});
  CHECK(s.standing(Faction::avaros) == (embargo ? -1 : 0));
  CHECK(s.standing(Faction::skopalia) == (embargo ? 0 : -1));
}

TEST_CASE("Sell Cargo: a remembered market lapses with the Season") {
  Scene s;
  s.load(Cargo::electronics, 1);
  s.act(Travel{mill}, {6, quiet});
  s.trader.tick = 12;
  CHECK(remembered_roll(s.trader, mill, Cargo::electronics) == 6);
  s.trader.visit.reset();
  s.trader.tick = 11;
  CHECK(remembered_roll(s.trader, mill, Cargo::electronics) == 6);
  s.trader.tick = 12;
  CHECK_FALSE(remembered_roll(s.trader, mill, Cargo::electronics));
  s.act(Dock{}, {1, quiet});
  s.act(Sell{Cargo::electronics, 1});
  CHECK(s.credits() == 1020);
}

TEST_CASE("Sell Cargo: a Broker's Boom leaves with that Broker") {
  Scene s;
  s.sign_on(Role::broker);
  s.load(Cargo::electronics, 1);
  s.act(Travel{mill}, {2, 8, quiet});
  const auto offer = [&] { return offer_for(s.trader, s.world, s.port(mill), Cargo::electronics, 1).amount(); };
  CHECK(offer() == 60);
  s.act(Dismiss{Role::broker});
  CHECK(offer() == 30);
  s.act(Hire{Role::broker});
  CHECK(offer() == 30);
}

TEST_CASE("Buy Cargo: the purse, the hold and the table of availability") {
  Scene s;
  CHECK_THAT(s.refusal(Buy{Cargo::textiles, 1}), says("does not sell"));
  CHECK_THAT(s.refusal(Buy{Cargo::electronics, 9}), says("8 slots free"));
  s.trader.credits = Credits{79};
  CHECK_THAT(s.refusal(Buy{Cargo::electronics, 2}), says("costs 80"));
  const Port frontier{.hex = rock, .type = PortType::frontier};
  s.with({4, 4, 1, 2}, {}, [&](Referee& referee) { stock_market(s.trader, s.world, frontier, referee); });
  CHECK(goods_at(s.trader, frontier).list() == std::vector{Cargo::raw_materials, Cargo::textiles});
}

TEST_CASE("Cargo by Resource Type: strategic goods need +1") {
  Scene s("00S3S0--1T", "wrulis");
  s.put_at(spot);
  CHECK_THAT(s.refusal(Buy{Cargo::hyperion_gas, 1}), says("+1"));
  s.standing(Faction::wrulis) = 1;
  s.act(Buy{Cargo::hyperion_gas, 1});
  CHECK(s.credits() == 919);
  const Scene barren("00S3S0--1T", "elyros");
  CHECK(goods_at(barren.trader, barren.port(spot)).empty());
}

TEST_CASE("Cargo by Resource Type: Rx X is rolled once") {
  Scene s("00X3S0--1T", "aquilaria");
  s.put_at(spot);
  const auto stock = [&](Faces faces) {
    s.with(std::move(faces), {}, [&](Referee& referee) { stock_market(s.trader, s.world, s.port(spot), referee); });
  };
  SECTION("nothing") {
    stock({3});
    stock({});
    CHECK(goods_at(s.trader, s.port(spot)).empty());
  }
  SECTION("one exotic slot") {
    s.picks = {150};
    stock({4, 5});
    CHECK_FALSE(s.allows(Buy{Cargo::exotic, 2}));
    s.act(Buy{Cargo::exotic, 1});
    CHECK(s.credits() == 700);
    stock({});
    CHECK_FALSE(s.allows(Buy{Cargo::exotic, 1}));
    CHECK(demand_for(s.trader, s.port(far_port), Cargo::exotic) == Demand::needed);
    CHECK(demand_for(s.trader, s.port(home), Cargo::exotic) == Demand::plain);
  }
  SECTION("another polity's good") {
    stock({6});
    CHECK(goods_at(s.trader, s.port(spot)).list() == std::vector{Cargo::hyperion_gas});
  }
}

TEST_CASE("Mission Board: who may read it, and how many are posted") {
  Scene s;
  CHECK(postings_at(s, home, {}) == 0);
  CHECK(postings_at(s, spot, {2, 1, 1}) == 1);
  CHECK_FALSE(s.trader.visit->board[0].issuer);
  s.fit(Module::comms_array);
  CHECK(postings_at(s, home, {3, 1, 1, 12, 3}) == 2);
  CHECK(s.trader.visit->board[1].kind == MissionKind::black_op);
  CHECK(s.trader.visit->board[1].destination == far_port);
  CHECK(s.trader.visit->board[1].target == Faction::aquilaria);
  CHECK(postings_at(s, rock, {}) == 0);
  s.standing(Faction::avaros) = -1;
  CHECK(postings_at(s, home, {}) == 0);
}

TEST_CASE("Route Roles: hubs, backwaters, frontiers and sanctuaries") {
  Scene hub("00N3L0--1H");
  CHECK(postings_at(hub, spot, {1, 1, 1, 1, 1, 1}) == 3);
  Scene backwater("00N3L0--1B");
  CHECK(postings_at(backwater, spot, {6, 1, 1, 1}) == 1);
  Scene culture("00C1L0--1T");
  CHECK(postings_at(culture, spot, {1, 1}) == 1);
  Scene sanctuary("00N5S0--1S", "avaros");
  sanctuary.ban(Cargo::biotech, Faction::avaros);
  CHECK(postings_at(sanctuary, spot, {}) == 0);
  CHECK_FALSE(is_banned_at(sanctuary.trader, Cargo::biotech, sanctuary.port(spot)));
  Scene frontier("00N5L0--1F");
  frontier.put_at(spot);
  frontier.ship.damage = 1;
  for (const Action& action : {Action{RepairHull{}}, Action{Hire{Role::pilot}}, Action{Install{Module::comms_array}}}) {
    CHECK_THAT(frontier.refusal(action), says("Nr F"));
  }
}

TEST_CASE("Mission Board: a posting keeps its number when another is taken") {
  Scene s("00N3L0--1H");
  postings_at(s, spot, {1, 1, 6, 1, 5, 1});
  const PlaceWords places(s.trader, s.world);
  const auto typed = [&](const Words& words) { return parse_action(words, s.trader, s.world, places); };
  s.act(typed({"accept", "1"}));
  CHECK_THAT(s.refusal(typed({"accept", "1"})), says("no such mission"));
  s.act(typed({"accept", "2"}));
  s.act(typed({"abandon", "1"}));
  CHECK(s.trader.missions.at(0).kind == MissionKind::survey);
  CHECK(s.allows(typed({"abandon", "2"})));
}

TEST_CASE("Mission Board: one reroll at +2") {
  Scene s;
  s.standing(Faction::avaros) = 1;
  postings_at(s, home, {1, 1, 1});
  CHECK_THAT(s.refusal(Reroll{0}), says("+2"));
  s.standing(Faction::avaros) = 2;
  s.act(Reroll{0}, {6, 1});
  CHECK(s.trader.visit->board[0].kind == MissionKind::survey);
  CHECK_FALSE(s.allows(Reroll{0}));
}

TEST_CASE("Exclusive Contracts and standing orders at +3") {
  Scene s;
  s.standing(Faction::avaros) = 3;
  CHECK(postings_at(s, home, {1, 1, 1, 5, 1, 5}) == 2);
  CHECK(s.trader.visit->board[1].kind == MissionKind::route_denial);
  CHECK(s.trader.visit->board[1].pay == Credits{250});
  const auto order = [&](const char* answer) {
    s.with({1, 1, 1, 6, 1, 6}, {answer},
           [&](Referee& referee) { post_board(s.trader, s.world, s.port(home), referee); });
  };
  order("accept");
  CHECK(s.trader.missions.size() == 1);
  order("decline");
  CHECK(s.standing(Faction::avaros) == 2);
  s.act(Abandon{0});
  CHECK(s.standing(Faction::avaros) == 0);
}

TEST_CASE("Faction modules: the Clan Cipher opens Enthor boards, except in a clan war") {
  Scene s("00N5S0--1T", "enthor");
  s.standing(Faction::enthor) = -1;
  s.fit(Module::clan_cipher);
  CHECK(board_closed_because(s.trader, s.port(spot)).empty());
  s.trader.conditions.push_back({Effect::clan_war});
  CHECK_FALSE(board_closed_because(s.trader, s.port(spot)).empty());
}

TEST_CASE("News: every row but the last changes the game") {
  Scene s;
  SECTION("an embargo") {
    s.picks = {5};
    s.run(read_news, {1, 2});
    CHECK_THAT(s.refusal(Buy{Cargo::electronics, 1}), says("banned"));
    CHECK(s.trader.conditions[0].until == 12);
  }
  SECTION("a closure") {
    s.run(read_news, {2, 1});
    CHECK_FALSE(leg_between(s.trader, s.world, home, mill, Via::wan));
    s.act(Wait{});
    CHECK(leg_between(s.trader, s.world, home, mill, Via::wan));
  }
  SECTION("pirates") {
    s.run(read_news, {3, 2});
    s.act(Travel{mill}, {6, 5, 1, quiet});
    CHECK_THAT(s.script->transcript(), says("neutral"));
  }
  SECTION("the same trouble from either end of a link is one condition") {
    s.run(read_news, {3, 2});
    s.put_at(mill);
    s.run(read_news, {3, 5});
    REQUIRE(s.trader.conditions.size() == 1);
    CHECK(s.trader.conditions[0].until == 5);
  }
  SECTION("a boom") {
    s.run(read_news, {4});
    CHECK(market_for(s.trader, s.world, s.port(mill), Cargo::raw_materials, 5) == Market::boom);
    CHECK(market_for(s.trader, s.world, s.port(farm), Cargo::raw_materials, 5) == Market::standard);
  }
  SECTION("tension, which does not stack") {
    s.run(read_news, {5});
    s.run(read_news, {5});
    s.trader.missions.push_back({.issuer = Faction::avaros, .destination = mill});
    s.act(Abandon{0});
    CHECK(s.standing(Faction::avaros) == -2);
  }
  SECTION("quiet") {
    s.run(read_news, {6});
    CHECK(s.trader.conditions.empty());
  }
}

TEST_CASE("Services: fuel and repairs by type of port") {
  const auto [hex, price] = GENERATE(table<Hex, int>({{home, 20}, {mill, 25}, {farm, 30}}));
  Scene s;
  s.ship.modules = {{Module::comms_array, true}};
  s.ship.strained = true;
  s.ship.damage = 2;
  s.ship.fuel = 1;
  s.put_at(rock);
  CHECK_THAT(s.refusal(RepairDrive{}), says("no repairs"));
  s.act(Refuel{});
  CHECK(s.ship.fuel == 6);
  s.put_at(hex);
  s.act(RepairModule{Module::comms_array});
  s.act(RepairDrive{});
  s.act(RepairHull{});
  CHECK(s.credits() == 1000 - 10 - (2 * price) - 30);
  CHECK(s.ship.damage == 1);
  CHECK(s.ship.has(Module::comms_array));
}

TEST_CASE("Playing Without a Sector: three fresh destinations, and links that are remembered") {
  const World world(nullptr, Rulebook{});
  Script start({1, 1, 1, 1, /**/ 3, 4, 2, 6, 5, /**/ 6, 6, 2, 2, 6, 6, 4, 5, 1, 1, 3, 3, 3});
  Trader trader = start_game(world, ShipType::trader, {}, {}, start);
  step(trader, world, start);
  CHECK(start.used_up());
  const std::vector<Link> links = links_from(trader, world, trader.location);
  REQUIRE(links.size() == 3);
  CHECK(port_at(trader, world, links[0].to)->authority == Authority::none);
  CHECK(port_at(trader, world, links[0].to)->encounters == 2);
  CHECK(links[0].wan == Wan::none);
  CHECK(links[1].jumps == 3);
  CHECK(links[1].wan == Wan::primary);
  const Port contested = *port_at(trader, world, links[2].to);
  CHECK(contested.polity == Faction::aquilaria);
  CHECK(contested.claimant == Faction::skopalia);
  CHECK(contested.goods->list() ==
        std::vector{Cargo::foodstuffs, Cargo::textiles, Cargo::electronics, Cargo::luxuries});
  CHECK(leg_between(trader, world, trader.location, links[1].to, Via::oddspace)->fuel() == 3);

  SeededReferee dice(Seed("onward"));
  move_to(trader, links[1].to);
  offer_destinations(trader, world, dice);
  CHECK(trader.chart.ports.size() == 5);
  CHECK(links_from(trader, world, trader.location).size() == 4);
  const PlaceWords places(trader, world);
  for (const auto& [hex, rolled] : trader.chart.ports) CHECK(places.find(places.word_for(hex)) == hex);
}

TEST_CASE("selling all keeps what is banned, and what was bought here") {
  Scene scene;
  scene.load(Cargo::machinery, 2);
  scene.load(Cargo::biotech, 1);
  scene.load(Cargo::textiles, 1);
  scene.ban(Cargo::biotech, Faction::avaros);
  scene.trader.ports[home].rolls = {{Cargo::machinery, 6}, {Cargo::textiles, 4}};
  scene.act(Buy{Cargo::electronics, 1});
  CHECK(scene.act(SellAll{}).told("kept"));
  CHECK(scene.credits() == 1000 - 40 + 60 + 10);
  CHECK(scene.ship.slots_of(Cargo::biotech) + scene.ship.slots_of(Cargo::electronics) == 2);
  CHECK_THAT(scene.refusal(SellAll{}), says("bought here or is banned"));
}

TEST_CASE("repairing all goes as far as the credits do") {
  Scene scene;
  CHECK_THAT(scene.refusal(RepairAll{}), says("nothing is damaged"));
  scene.ship.strained = true;
  scene.ship.damage = 2;
  scene.ship.modules.push_back({Module::weapons_array, true});
  scene.trader.credits = Credits{75};
  CHECK(scene.act(RepairAll{}).told("unrepaired"));
  CHECK(scene.credits() == 75 - 20 - 30 - 20);
  CHECK(scene.ship.damage == 1);
  CHECK((!scene.ship.strained && scene.ship.has(Module::weapons_array)));
  CHECK_THAT(scene.refusal(RepairAll{}), says("will not pay"));
}

}  // namespace starlane::star_trader
