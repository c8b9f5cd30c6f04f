#include "support/catch.hpp"
#include "support/shell.hpp"

namespace starlane::test {
namespace {

constexpr std::string_view two_ports = R"(systems:
  - {id: OUT-CAS-A0101, name: Home, sep: 00T5S2--3T, polity: avaros}
  - {id: OUT-CAS-A0102, name: "No", sep: 00I4S4--3H, polity: enthor}
)";

}  // namespace

TEST_CASE("port rolls a whole sheet from nothing") {
  const Shell shell;
  // A Core World on 9, of Skopalia; one mission, a survey two jumps away; quiet news.
  const Ran ran = shell.run("starlane port --dice 4,5,3,1,6,2,6");
  const Node port = ran.data();
  CHECK(ran.err.empty());
  CHECK(port["type"].as_text() == "core");
  CHECK(port["polity"].as_text() == "skopalia");
  CHECK(port["market"].items().at(1)["price"].as_int() == 60);
  const Node& mission = port["missions"].items().at(0);
  CHECK(mission["kind"].as_text() == "survey");
  CHECK(mission["risk"].as_text() == "medium");
  CHECK(mission["pay"].as_int() >= 30);
  CHECK(mission["pay"].as_int() <= 50);
  CHECK(port["news_kind"].as_text() == "quiet");
  CHECK(port["services"].items().size() == 6);
}

TEST_CASE("port takes a profile, a standing and cargo") {
  const Shell shell;
  const Node port =
      shell.run("starlane port 20I4S0--3T --polity wrulis --standing -1 --cargo Luxuries --dice 2,6,6").data();
  CHECK(port["entry"].as_text() == "roll");
  CHECK(port["offers"].items().at(0)["price"].as_int() == 90);
  CHECK(port["market"].items().at(1)["price"].as_int() == 25);
  CHECK(port["missions"].items().empty());
  CHECK_FALSE(shell.run("starlane port 50I4S0--3T").data()["may_dock"].as_bool());
  CHECK(shell.out("starlane port --type roll --seed 1 -n 200 -q | sort -u | wc -l | tr -d ' '") == "5\n");
}

TEST_CASE("port names a mission's destination on a map") {
  const Shell shell;
  shell.write("map.yaml", std::string(two_ports));
  const Node port = shell.run("starlane port no -s map.yaml --seed 1").data();
  CHECK(port["name"].as_text() == "No");
  REQUIRE(port["missions"].items().size() == 3);
  CHECK(port["missions"].items()[0]["destination"].as_text() == "OUT-CAS-A0101");
}

TEST_CASE("port refuses bad input with the cause") {
  const Shell shell;
  const auto [flags, cause] = GENERATE(table<std::string, std::string>({{"--type cor3", "core"},
                                                                        {"--standing 4", "--standing"},
                                                                        {"--cargo luxurees", "luxuries"},
                                                                        {"--polity order", "avaros"},
                                                                        {"--broker d6", "d8"}}));
  const Ran ran = shell.run("starlane port " + flags);
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, says(cause));
}

TEST_CASE("a replaced table changes the port, and keeps the figures that it leaves out") {
  const Shell shell;
  shell.out("mkdir mine");
  shell.write("mine/market.yaml", R"(format: starlane-table/1
replaces: star-trader/market
dice: d6
rows:
  - {roll: 1, id: crash, text: Crash}
  - {roll: 2, id: slow, text: Slow}
  - {roll: 3, id: standard, text: Standard}
  - {roll: 4+, id: boom, text: Mania, percent: 300}
)");
  const auto price = [&](const std::string& face) {
    return shell.run("starlane port 00N3A0--1T --tables mine --cargo textiles --dice " + face + ",6")
        .data()["offers"]
        .items()
        .at(0)["price"]
        .as_int();
  };
  CHECK(price("1") == 5);
  CHECK(price("4") == 30);
  shell.write("mine/market.yaml", replaced(shell.out("cat mine/market.yaml"), "300", "1000000"));
  const Ran absurd = shell.run("starlane port --tables mine");
  CHECK(absurd.status == 2);
  CHECK_THAT(absurd.err, says("market.yaml:8"));
}

TEST_CASE("encounter rolls as many as Tn calls for, with the system's polity") {
  const Shell shell;
  shell.write("map.yaml", std::string(two_ports));
  CHECK(shell.out("starlane encounter --dice 2,1 -q") == "aggressive pirates\n");
  CHECK(shell.run("starlane encounter 00T5S1--3T").data()["encounters"].items().empty());
  const Node sheet = shell.run("starlane encounter A0102 -s map.yaml --dice 3,2,1,6,3").data();
  const auto& met = sheet["encounters"].items();
  REQUIRE(met.size() == 2);
  CHECK(met[0]["polity"].as_text() == "enthor");
  CHECK(met[1]["polity"].as_text() == "skopalia");
  CHECK(met[1]["ship"]["hull"].as_int() == 5);
  CHECK_FALSE(met[1]["ship"]["name"].as_text().empty());
}

TEST_CASE("play new takes a list of house rules, as simulate does") {
  const Shell shell;
  shell.out("starlane play new --no-sector --seed 1 --house working-capital,note-due");
  // Nine instalments of 22, and 20.
  CHECK(shell.run("starlane play status").data()["credits"].as_int() == 218);
  CHECK_THAT(shell.out("starlane play status --format text"), says("tick 120"));
}

TEST_CASE("Star Trader plays from a script, and a forbidden move names its rule") {
  const Shell shell;
  shell.write("map.yaml", std::string(two_ports));
  shell.out("starlane play new -s map.yaml --start home --seed 1");
  shell.out("starlane play set credits 500 && starlane play buy 2 Lux");
  const Node status = shell.run("starlane play status").data();
  CHECK(status["credits"].as_int() == 380);
  CHECK(status["debt"].as_int() == 4300);
  CHECK(status["location"].as_text() == "OUT-CAS-A0101");
  const Ran resale = shell.run("starlane play sell luxuries");
  CHECK(resale.status == 1);
  CHECK_THAT(resale.err, says("(Sell Cargo)"));
  CHECK(shell.run("starlane play buy").status == 2);
  CHECK_THAT(shell.run("starlane play pay arrears").err, says("not in arrears"));
  CHECK(shell.run("starlane play travel nowhere").status == 2);
  CHECK_THAT(shell.run("starlane play set avaros 4").err, says("standing"));
  shell.out("starlane play set location no && starlane play set hull 2 && starlane play dock");
  CHECK(shell.run("starlane play status").data()["location_name"].as_text() == "No");
  CHECK(shell.run("starlane play ship").data()["damage"].as_int() == 2);
}

}  // namespace starlane::test
