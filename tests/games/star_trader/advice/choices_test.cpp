#include "../fixture.hpp"
#include "document/read.hpp"
#include "games/star_trader/advice/adviser.hpp"
#include "games/star_trader/advice/jobs.hpp"
#include "sector/sector_file.hpp"

namespace starlane::star_trader::advice {
namespace {

/// Does the advised business in port, and returns its commands.
Words do_advised_business(Scene& scene) {
  Odds odds;
  Adviser adviser(scene.world, scene.world, odds);
  Words commands;
  Action move = adviser.next_move(scene.trader);
  for (; !std::holds_alternative<Travel>(move); move = adviser.next_move(scene.trader)) {
    commands.push_back(joined(command_for(move, scene.trader, scene.world, scene.world)));
    scene.act(move);
  }
  return commands;
}

std::ptrdiff_t count_starting_with(const Words& commands, std::string_view start) {
  return std::ranges::count_if(commands, [&](const std::string& command) { return command.starts_with(start); });
}

TEST_CASE("a poor captain is told to sell a module only if it brings cash") {
  for (const Owner owner : {Owner::lender, Owner::captain}) {
    Scene scene;
    scene.trader.credits = Credits{10};
    scene.ship.modules = {{.module = Module::weapons_array, .owner = owner}};
    CHECK(count_starting_with(do_advised_business(scene), "uninstall") == (owner == Owner::captain ? 1 : 0));
  }
}

TEST_CASE("missions never take the whole hold, and never pile up") {
  Scene scene;
  scene.ship = new_ship(ShipType::courier);
  scene.trader.credits = Credits{5};
  const auto post_ten = [&](MissionKind kind) {
    scene.trader.visit->board.clear();
    for (int number = 1; number <= 10; ++number)
      scene.trader.visit->board.push_back({.kind = kind, .pay = Credits{50}, .destination = mill, .number = number});
  };
  post_ten(MissionKind::delivery);
  CHECK(count_starting_with(do_advised_business(scene), "accept") == 1);
  // A survey takes no slot.
  post_ten(MissionKind::survey);
  do_advised_business(scene);
  CHECK(scene.trader.missions.size() == 6);
}

TEST_CASE("a mission beyond the ports of the plan draws the ship towards it") {
  Scene scene;
  scene.trader.missions = {{.pay = Credits{25}, .destination = far_port}};
  Odds odds;
  NearbyPorts nearby;
  FarRoute far_route;
  const AdviceContext context{scene.trader, scene.world, scene.world, odds, nearby, far_route};
  const Neighbourhood around(context, context.valuation());
  const std::vector<double> bonuses = mission_bonuses(around, context, context.valuation());
  const auto pull_at = [&](Hex hex) {
    const auto stop = std::ranges::find(around.stops, hex, [](const Stop& it) { return it.port.hex; });
    return bonuses.at(static_cast<std::size_t>(stop - around.stops.begin()));
  };
  CHECK(pull_at(rock) > pull_at(mill));
  CHECK(pull_at(mill) > pull_at(home));
}

TEST_CASE("the instalment is kept in hand when missing it would cost the ship") {
  Scene scene;
  scene.trader.tick = 3;
  scene.trader.credits = Credits{30};
  scene.sign_on(Role::broker);
  scene.put_at(farm);
  SECTION("a first miss is only a warning, so the money goes on cargo") {
    do_advised_business(scene);
    CHECK(scene.credits() < 22);
  }
  SECTION("a third is not") {
    scene.trader.loan.arrears = Credits{44};
    scene.trader.loan.missed = 2;
    scene.trader.loan.stage = DebtStage::repossession;
    do_advised_business(scene);
    CHECK(scene.credits() >= 22);
  }
}

TEST_CASE("arrears are paid only while that can still save the ship") {
  for (const int missed : {2, 3}) {
    Scene scene;
    scene.put_at(rock);
    scene.trader.credits = Credits{400};
    scene.trader.loan.arrears = Credits{22 * missed};
    scene.trader.loan.missed = missed;
    scene.trader.loan.stage = missed == 2 ? DebtStage::repossession : DebtStage::seizure;
    CHECK(count_starting_with(do_advised_business(scene), "pay") == (missed == 2 ? 1 : 0));
  }
}

TEST_CASE("a jump past a chokepoint is shunned, and a jump to it is not") {
  const auto extra_cost_of_jump = [](Hex to) {
    const auto cost_with_role = [&](char role) {
      const std::string text = formatted(R"(
routes:
  - {{from: OUT-CAS-A0101, to: OUT-CAS-A0102, tier: primary}}
systems:
  - {{id: OUT-CAS-A0101, name: Home, sep: 00T5S0--3T, polity: avaros}}
  - {{id: OUT-CAS-A0102, name: Gate, sep: 00I4S0--3{}, polity: elyros}}
  - {{id: OUT-CAS-A0103, name: Beyond, sep: 00B3S0--3T, polity: avaros}}
)",
                                         role);
      const World world(std::make_shared<const Region>(region_from_node(read_yaml(text, {}))), Rulebook());
      const Scene scene;
      Odds odds;
      NearbyPorts nearby;
      FarRoute far_route;
      const AdviceContext context{scene.trader, world, world, odds, nearby, far_route};
      const Neighbourhood around(context, context.valuation());
      const auto ways = around.ways_from(0);
      const auto way = std::ranges::find_if(
          ways, [&](const Way& it) { return it.via == Via::oddspace && around.stops[it.to].port.hex == to; });
      REQUIRE(way != ways.end());
      return way->cost;
    };
    return cost_with_role('K') - cost_with_role('T');
  };
  CHECK(extra_cost_of_jump({0, 2}) > 100);
  CHECK(extra_cost_of_jump({0, 1}) < 10);
}

}  // namespace
}  // namespace starlane::star_trader::advice
