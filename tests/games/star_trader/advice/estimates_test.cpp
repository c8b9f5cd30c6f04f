#include "campaigns.hpp"
#include "games/star_trader/advice/decisions.hpp"
#include "games/star_trader/advice/forecast.hpp"
#include "games/star_trader/missions/resolution.hpp"
#include "games/star_trader/transit/encounters.hpp"
#include "support/catch.hpp"

namespace starlane::star_trader::advice {
namespace {

const World& no_map() {
  static const World world(nullptr, Rulebook());
  return world;
}

Trader captain_with(std::vector<Crew> crew = {}) {
  Trader trader{.credits = Credits{1000}, .ship = new_ship(ShipType::trader)};
  trader.ship.crew = std::move(crew);
  return trader;
}

/// It makes Textiles; like every Trade Hub it needs Biotech, and has no feelings about Machinery.
Port textile_hub() {
  Port port{.goods = CargoSet{}};
  port.goods->add(Cargo::textiles);
  return port;
}

bool is_near(double figure, double wanted, double within = 1e-9) { return std::abs(figure - wanted) <= within; }

/// Answers as the adviser does, and rolls what it is told to.
class AdvisedCaptain : public SeededReferee {
 public:
  AdvisedCaptain(const Trader& trader, int face) : SeededReferee(Seed("1")), trader_(trader), face_(face) {}

  std::string given;

 protected:
  int throw_die(int /*sides*/, std::string_view /*purpose*/) override { return face_; }
  std::string answer(const Question& question) override {
    Odds odds;
    return given = Adviser(no_map(), no_map(), odds).answer(trader_, question);
  }

 private:
  const Trader& trader_;
  int face_;
};

std::string answer_on_meeting(Trader trader, Disposition mood, int face) {
  AdvisedCaptain captain(trader, face);
  meet(trader, no_map(), {mood, {.contact = Contact::rival_trader, .hull = 3, .guns = 1}}, captain);
  return captain.given;
}

TEST_CASE("mean sales are those of the rulings") {
  Odds odds;
  const auto mean = [&](const Trader& trader, Cargo cargo) {
    return odds.usual_quote(trader, no_map(), textile_hub(), cargo, remembered_roll(trader, Hex{}, cargo)).mean_share();
  };
  const Trader alone = captain_with();
  CHECK(is_near(mean(alone, Cargo::textiles), 3.0 / 4));
  CHECK(is_near(mean(alone, Cargo::machinery), 11.0 / 12));
  CHECK(is_near(mean(alone, Cargo::biotech), 13.0 / 12));
  const Trader brokered = captain_with({{.role = Role::broker}});
  CHECK(is_near(mean(brokered, Cargo::textiles), 643.0 / 576));
  CHECK(is_near(mean(brokered, Cargo::machinery), 19.0 / 16));
  CHECK(is_near(mean(brokered, Cargo::biotech), 725.0 / 576));

  SECTION("and follow a house rule") {
    Trader lean = alone;
    lean.house_rules = {HouseRule::lean_markets};
    CHECK(is_near(mean(lean, Cargo::machinery), (0.5 + 1.5 + 2 + 1.25) / 6));
  }
  SECTION("and a Boom that stands five times in six") {
    Trader returning = alone;
    returning.ports[Hex{}].rolls[Cargo::machinery] = 6;
    CHECK(is_near(mean(returning, Cargo::machinery), (5 * 1.5 / 6) + (11.0 / 72)));
  }
  SECTION("unless the Season ends first") {
    Trader returning = alone;
    returning.ports[Hex{}].rolls[Cargo::machinery] = 6;
    const TransitOdds slow{.delay = 0.25};
    const auto sale_after_leaving_on = [&](int tick) {
      returning.tick = tick;
      const double in_season = Way{.odds = &slow}.chance_in_season(returning);
      return odds.expected_sale(returning, no_map(), textile_hub(), Cargo::machinery, Credits{720}, in_season);
    };
    // A new roll fetches 660 on average, and the Boom 5/6 of 1,080 and 1/6 of 660.
    CHECK(is_near(sale_after_leaving_on(9), 1010));
    CHECK(is_near(sale_after_leaving_on(10), (0.75 * 1010) + (0.25 * 660)));
    CHECK(is_near(sale_after_leaving_on(11), 660));
  }
  SECTION("and news of demand") {
    Trader informed = alone;
    informed.conditions.push_back({.effect = Effect::market_boom, .cargo = Cargo::machinery, .at = Hex{}});
    CHECK(is_near(odds.expected_sale(informed, no_map(), textile_hub(), Cargo::machinery, Credits{120}, 1), 130));
  }
}

TEST_CASE("a kept quote is the one that the rules give, whatever was asked before") {
  Odds kept;
  Random random(Seed("quotes"));
  for (int round = 0; round < 150; ++round) {
    Trader trader = captain_with();
    if (random.die(2) == 1) trader.ship.crew = {{.role = Role::broker, .die = 6 + (2 * random.die(2))}};
    if (random.die(2) == 1) trader.ship.modules.push_back({Module::trade_uplink});
    if (random.die(2) == 1) trader.house_rules = {HouseRule::lean_markets};
    Port port = textile_hub();
    port.type = random.one_of(every<PortType>());
    port.role = random.one_of(every<NetworkRole>());
    port.polity = random.die(2) == 1 ? Faction::avaros : Faction::enthor;
    const Cargo cargo = random.one_of(every<Cargo>());
    if (random.die(3) == 1) trader.ports[port.hex].rolls[cargo] = random.die(6);
    const Quote fresh = Odds().quote(trader, no_map(), port, cargo, 1);
    const Quote& usual = kept.usual_quote(trader, no_map(), port, cargo, remembered_roll(trader, port.hex, cargo));
    CHECK(usual.chance == fresh.chance);
    CHECK(usual.share == fresh.share);
  }
}

TEST_CASE("a mission's expected pay is what playing it pays") {
  for (const MissionKind kind :
       {MissionKind::delivery, MissionKind::survey, MissionKind::smuggling, MissionKind::sabotage}) {
    const Mission mission{.kind = kind, .pay = Credits{100}, .destination = Hex{}};
    const Trader before = captain_with({{.role = Role::pilot}});
    double paid = 0;
    Trader after;
    for_each_dice_outcome(
        [&](Referee& dice) {
          after = before;
          after.missions = {mission};
          resolve_a_mission(after, no_map(), dice);
        },
        [&](double chance) { paid += chance * amount_of(after.credits - before.credits); });
    CHECK(is_near(Odds().job(no_map(), before.ship, mission).expected_pay(mission), paid, 1e-6));
  }
  // Two d6, the lower of which must be 5 or 6.
  CHECK(is_near(Odds().job(no_map(), captain_with().ship, {.kind = MissionKind::retrieval}).outcome[Outcome::success],
                1.0 / 9));
}

TEST_CASE("the odds of a leg are those of flying it") {
  Trader before = captain_with();
  before.chart.ports[{0, 0}] = before.chart.ports[{1, 0}] = {};
  for (const Leg& leg : {Leg{{0, 0}, {1, 0}, Via::oddspace}, Leg{{0, 0}, {1, 0}, Via::wan, Wan::main},
                         Leg{{0, 0}, {1, 0}, Via::wan, Wan::secondary}}) {
    constexpr int flights = 4000;
    TransitOdds seen;
    SeededReferee dice(Seed("legs"));
    for (int count = 0; count < flights; ++count) {
      Trader trader = before;
      const Flight flight = fly(trader, no_map(), leg, dice);
      seen.delay += flight.ticks - 1;
      seen.lost += flight.lost ? 1 : 0;
      seen.inspection += flight.inspected ? 1 : 0;
      seen.encounter += flight.encounters;
    }
    const TransitOdds odds = Odds().transit(no_map(), leg.via, transit_roll_for(before, no_map(), leg));
    for (const auto figure :
         {&TransitOdds::delay, &TransitOdds::lost, &TransitOdds::inspection, &TransitOdds::encounter}) {
      const double chance = odds.*figure;
      CHECK(is_near(seen.*figure / flights, chance, 4 * std::sqrt(chance * (1 - chance) / flights)));
    }
  }
}

TEST_CASE("the risk of missing a payment is that of a poor sale or a late arrival") {
  Trader trader = captain_with();
  trader.credits = Credits{4};
  trader.loan = {.debt = Credits{4300}, .principal = Credits{4300}, .full_instalment = Credits{22}};
  trader.ship.hold = {{Cargo::machinery, 1}};
  Odds odds;
  NearbyPorts nearby;
  FarRoute far_route;
  const TransitOdds slow{.delay = 0.25};
  const auto risk_on = [&](int tick) {
    trader.tick = tick;
    const AdviceContext context{trader, no_map(), no_map(), odds, nearby, far_route};
    return next_payment(context, textile_hub(), {.via = Via::wan, .odds = &slow}).value().chance_of_missing;
  };
  // The 18 that are wanting take a Standard market or better, which is 4 or more on the d6.
  CHECK(is_near(risk_on(0), 0.5));
  CHECK(is_near(risk_on(2), 0.25 + (0.75 * 0.5)));
  CHECK(is_near(risk_on(3), 1));
  trader.credits = Credits{22};
  CHECK(is_near(risk_on(3), 0));
}

TEST_CASE("the odds of a round against pirates") {
  Trader trader = captain_with();
  trader.combat = Combat{.enemy = {.hull = 2, .drive_die = 8, .guns = 1}};
  Odds odds;
  const auto intents = odds_of_intents(trader, no_map(), odds);
  REQUIRE(intents.size() == 3);
  // Any hit, on 3 or more, leaves them with one box or no gun.
  CHECK(is_near(intents[0].hit, 2.0 / 3));
  CHECK(is_near(intents[0].over, 2.0 / 3));
  CHECK(is_near(intents[1].hit, 2.0 / 3 * 4 / 8));
  // A d8 ties or beats a d8 in 36 ways of 64.
  CHECK(is_near(intents[2].over, 36.0 / 64));
  CHECK(is_near(intents[2].hit, 28.0 / 64 * 2 / 3));
}

TEST_CASE("the odds of a round with too many dice to walk") {
  Trader trader = captain_with({{.role = Role::gunner, .die = 12}});
  trader.ship.modules.assign(4, {Module::weapons_array});
  trader.combat = Combat{.enemy = {.hull = 2, .drive_die = 8, .guns = 10}, .exposed = true, .enemy_exposed = true};
  Odds odds;
  const IntentOdds attack = odds_of_intents(trader, no_map(), odds).front();
  // They miss only on twenty dice of 1 or 2. A glancing hit sets them running, but a solid one costs them just a gun.
  CHECK(is_near(attack.hit, 1 - std::pow(1.0 / 3, 20)));
  CHECK(is_near(attack.over,
                std::pow(4.0 / 6, 8) * std::pow(4.0 / 12, 2) - std::pow(2.0 / 6, 8) * std::pow(2.0 / 12, 2)));
}

TEST_CASE("a demand is met in the cheapest way") {
  Trader trader = captain_with();
  CHECK(answer_on_meeting(trader, Disposition::aggressive, 1) == "pay");
  trader.ship.hold = {{Cargo::foodstuffs, 2}};
  CHECK(answer_on_meeting(trader, Disposition::aggressive, 1) == "pay");
  CHECK(answer_on_meeting(trader, Disposition::aggressive, 6) == "cargo");
  trader.ship.hold = {{Cargo::luminaite, 2}};
  trader.credits = Credits{};
  CHECK(answer_on_meeting(trader, Disposition::aggressive, 6) == "refuse");
}

TEST_CASE("an offer at base is taken unless a Broker would do better in port") {
  Trader trader = captain_with();
  trader.chart.ports[Hex{}].port = textile_hub();
  trader.ship.hold = {{Cargo::machinery, 60}};
  CHECK(answer_on_meeting(trader, Disposition::friendly, 1) == "machinery");
  trader.ship.crew = {{.role = Role::broker}};
  CHECK(answer_on_meeting(trader, Disposition::friendly, 1) == "no");
}

}  // namespace
}  // namespace starlane::star_trader::advice
