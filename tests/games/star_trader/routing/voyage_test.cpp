#include "games/star_trader/routing/voyage.hpp"

#include <algorithm>

#include "chart.hpp"
#include "core/referees.hpp"
#include "support/catch.hpp"
#include "support/script.hpp"

namespace starlane::star_trader {
namespace {

Words kinds_in(const Voyage& voyage) {
  Words kinds;
  for (const Event& event : voyage.log) kinds.push_back(event.kind);
  return kinds;
}

TEST_CASE("a voyage rolls each transit, and the encounters that Tn calls for") {
  const World world = test::world_of({test::system_of({0, 0}, "00M3L0--2H"), test::system_of({0, 2}, "00M3L2--2H")},
                                     {{{0, 0}, {0, 2}}});
  test::Script dice({3, 1, 1});
  const Voyage voyage = roll_voyage(test::captain_of(ShipType::trader, {0, 0}), world, {0, 2}, {.via = Via::wan}, dice);
  CHECK(kinds_in(voyage) == Words{"departed", "delayed", "encounter", "arrived"});
  CHECK_THAT(voyage.log[2].text, test::says("hostile") && test::says("attacks"));
  CHECK(voyage.ticks == 2);
  CHECK(dice.used_up());
}

TEST_CASE("a lost ship is towed, refuels and tries again") {
  const World world = test::world_of({test::system_of({0, 0}, "00M3L0--2H"), test::system_of({0, 3}, "50M3L0--2H")});
  test::Script dice({1, 1, 4, 5, 8});
  const Voyage voyage = roll_voyage(test::captain_of(ShipType::trader, {0, 0}), world, {0, 3}, {}, dice);
  CHECK(kinds_in(voyage) == Words{"departed", "navigation_error", "called", "no_tow", "towed", "refuelled", "departed",
                                  "clean_transit", "arrived"});
  CHECK(voyage.ticks == 4);
  CHECK(dice.used_up());
}

TEST_CASE("every voyage ends, and one that arrives has made its stops") {
  const World world =
      test::world_of({test::system_of({0, 0}, "00M3L0--2H"), test::system_of({3, 4}, "20M3S4--2K", "enthor"),
                      test::system_of({7, 0}, "50M0V0--2H"), test::system_of({7, 9}, "10M3L2--2H")},
                     {{{0, 0}, {3, 4}}, {{3, 4}, {7, 9}}});
  int arrivals = 0;
  for (int seed = 0; seed < 100; ++seed) {
    SeededReferee referee(Seed("voyage").with(seed));
    const Trader trader = test::captain_of(every<ShipType>()[seed % 5], {0, 0});
    const Voyage voyage =
        roll_voyage(trader, world, {7, 9}, {.by = every<Aim>()[seed % 3], .by_way_of = {{7, 0}}}, referee);
    REQUIRE(voyage.log.back().kind == (voyage.arrived ? "arrived" : "no_way_on"));
    if (!voyage.arrived) continue;
    ++arrivals;
    REQUIRE(voyage.places.back() == Hex{7, 9});
    REQUIRE(std::ranges::count(voyage.places, Hex{7, 0}) > 0);
  }
  CHECK(arrivals > 80);
}

}  // namespace
}  // namespace starlane::star_trader
