#include "support/catch.hpp"
#include "support/shell.hpp"

namespace starlane::test {
namespace {

/// Four systems down one column, three hexes apart, of which the last is closed; and one beyond an uncharted gap.
struct Corridor : Shell {
  Corridor() {
    write("map.yaml", R"(systems:
  - {id: OUT-COR-A0101, name: Home, sep: 00M3L0--2H}
  - {id: OUT-COR-A0104, name: Toll, sep: 00M3S4--2H, polity: wrulis}
  - {id: OUT-COR-A0107, name: Far End, sep: 10M3L0--2H}
  - {id: OUT-COR-A0110, name: Shut, sep: 50M0V0--0H, hidden: true}
  - {id: OUT-COR-D0101, name: Island, sep: 00M3L0--0I}
routes:
  - {from: OUT-COR-A0101, to: OUT-COR-A0104, tier: primary}
  - {from: OUT-COR-A0104, to: OUT-COR-A0107, tier: secondary}
)");
  }

  Ran route(const std::string& words) const { return run("starlane route -s map.yaml " + words); }
};

TEST_CASE("route gives legs with both words for a tier, and their odds") {
  const Node plan = Corridor().route("home 'far end' --by fuel").data();
  REQUIRE(plan["legs"].items().size() == 2);
  const Node& leg = plan["legs"].items().front();
  CHECK(leg["from"].as_text() == "OUT-COR-A0101");
  CHECK(leg["to"].as_text() == "OUT-COR-A0104");
  CHECK(leg["via"].as_text() == "wan");
  CHECK(leg["tier"].as_text() == "primary");
  CHECK(leg["wan"].as_text() == "main");
  CHECK(leg["hexes"].as_int() == 3);
  CHECK(leg["encounters_due"].as_int() == 2);
  CHECK(leg["chances"]["inspection"].as_real() == Approx(0.5));
  CHECK(plan["ticks"].as_int() == 2);
  CHECK(plan["fuel"].as_int() == 0);
  CHECK(plan["chance_of_clean"].as_real() == Approx(1 / 3.0));
}

TEST_CASE("route obeys the ship, the aim and what to keep off") {
  const Corridor map;
  CHECK(map.route("Home A0107 -q").out == "OUT-COR-A0101\nOUT-COR-A0104\nOUT-COR-A0107\n");
  CHECK(map.route("Home A0107 --unlogged").data()["fuel"].as_int() == 2);
  CHECK(map.route("Home A0107 --unlogged --ship hauler").data()["ticks"].as_int() == 3);
  CHECK(map.route("Home A0107 --by fuel --standing wrulis=-2").data()["fuel"].as_int() == 2);
  CHECK(map.route("Home A0107 Home").data()["ticks"].as_int() == 4);
  CHECK(map.route("Home Home").data()["legs"].items().empty());
  for (const std::string words : {"--by risk", "--avoid toll", "--avoid Wrulis"}) {
    CHECK_THAT(map.route("Home A0107 -q " + words).out, says("A0107") && !says("A0104"));
  }
  CHECK_THAT(map.route("Home Shut --format text").out, says("cannot dock at Shut"));
}

TEST_CASE("no way is status 1 with a remedy, and bad words are status 2") {
  const Corridor map;
  const Ran dry = map.route("Shut Home --fuel 0");
  CHECK(dry.status == 1);
  CHECK(dry.out.empty());
  CHECK_THAT(dry.err, says("full tank"));
  CHECK_THAT(map.route("Home Island").err, says("charting the space"));
  for (const std::string words : {"Home", "Home Nowhere", "Home B0101", "Home Shut --player", "Home Toll --by speed",
                                  "Home Toll --fuel 7", "Home Toll --standing 4", "Home Toll --navigator d7",
                                  "Home Toll --avoid nobody", "Home Toll --dice 3", "--avoid Toll"}) {
    INFO(words);
    CHECK(map.route(words).status == 2);
  }
}

TEST_CASE("route --roll flies with the player's dice") {
  const Node flown = Corridor().route("Toll A0107 --roll --dice 6,3,5,4").data();
  CHECK(flown["flight"]["arrived"].as_bool());
  CHECK(flown["flight"]["ticks"].as_int() == 1);
  CHECK_THAT(flown["events"].items().at(2)["text"].as_text(), says("friendly"));
}

TEST_CASE("without systems, route rolls the distance and then the tier") {
  const Shell shell;
  CHECK(shell.out("starlane route -q --dice 2,2,3,4,6,5 -n 3") == "1 none\n2 secondary\n3 primary\n");
  const Node link = shell.run("starlane route --dice 6,3,5,5,5 --unlogged --roll").data();
  CHECK(link["tier"].as_text() == "tertiary");
  CHECK(link["fuel"].as_int() == 3);
  CHECK(link["flight"]["ticks"].as_int() == 3);
}

}  // namespace
}  // namespace starlane::test
