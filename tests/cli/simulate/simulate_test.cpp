#include "document/read.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

namespace starlane {
namespace {

bool says(const test::Ran& ran, int status, std::string_view words) {
  return ran.status == status && ran.err.find(words) != std::string::npos;
}

TEST_CASE("simulate compares the ships and draws them") {
  const test::Shell shell;
  const Node study =
      shell.run("starlane simulate --ship all --games 2 --ticks 40 --seed '</text>' --plot ships.svg").data();
  REQUIRE(study["results"].items().size() == 5);
  CHECK(study["results"].items()[4]["ship"].as_text() == "hauler");
  CHECK(study["results"].items()[4]["games"].as_int() == 2);
  CHECK(study["study"]["seed"].as_text() == "</text>");
  CHECK(shell.run("xmllint --noout ships.svg").status == 0);
  CHECK(shell.read("ships.svg").find(">Loan cleared<") != std::string::npos);
}

TEST_CASE("ranges that are piped together give the bytes of one run") {
  const test::Shell shell;
  const std::string study = "starlane simulate --seed 7 --ticks 30 --format json";
  const std::string ranges = "for n in 3 1; do " + study + " --games 2 --first $n; done";
  CHECK(shell.out(ranges + " | starlane simulate --merge --format json") ==
        shell.out(study + " --games 4 --threads 3"));
}

TEST_CASE("a saved game can be read and played on, and is not written over") {
  const test::Shell shell;
  shell.out("starlane gen-sector --subsector A,B --seed 3 -o map.yaml");
  const std::string save =
      "starlane simulate -s map.yaml --seed 7 --first 2 --ticks 12 --house note-due --save game.yaml";
  shell.out(save);
  CHECK(shell.run("starlane play status --save game.yaml").data()["tick"].as_int() >= 12);
  CHECK(shell.out("starlane play journal --save game.yaml").find("Tick 12") != std::string::npos);
  shell.out("starlane play advise -q --save game.yaml > plan && starlane play --save game.yaml < plan");
  const std::string played_on = shell.read("game.yaml");
  CHECK(says(shell.run(save), 1, "--force"));
  CHECK(shell.read("game.yaml") == played_on);
}

TEST_CASE("advice and studies follow a replaced table") {
  const test::Shell shell;
  shell.out("mkdir mine");
  shell.write("mine/market.yaml",
              "format: starlane-table/1\nreplaces: star-trader/market\ndice: d6\n"
              "rows:\n"
              "  - {roll: 1, id: crash, text: Crash, percent: 300}\n"
              "  - {roll: 2-3, id: slow, text: Slow, percent: 300}\n"
              "  - {roll: 4-5, id: standard, text: Standard, percent: 300}\n"
              "  - {roll: 6+, id: boom, text: Boom, percent: 300}\n");
  shell.out("starlane play new --seed 3 --tables mine");
  const Node advice = shell.run("starlane play advise").data();
  REQUIRE(!advice["runs"].items().empty());
  for (const Node& run : advice["runs"].items()) CHECK(run["expected_sale"].as_real() == 3 * run["cost"].as_real());
  CHECK(shell.out("starlane simulate --tables mine --games 2 --ticks 40 --seed 1 -q") == "2\n");
}

TEST_CASE("simulate refuses what makes no sense before it plays") {
  const test::Shell shell;
  CHECK(says(shell.run("starlane simulate --ship tradr"), 2, "trader"));
  CHECK(says(shell.run("starlane simulate --games 0"), 2, "--games"));
  CHECK(says(shell.run("starlane simulate --first 1000000 --games 2"), 2, "1,000,000"));
  CHECK(says(shell.run("starlane simulate --games 1000000 --plot plot.gif"), 2, "svg"));
  CHECK(says(shell.run("starlane simulate --start Osk"), 2, "needs a sector"));
  CHECK(says(shell.run("starlane simulate --ship all --save game.yaml"), 2, "one ship"));
  CHECK(says(shell.run("starlane simulate --merge --seed 1 a.json"), 2, "--seed"));
}

TEST_CASE("the ships' ratings are those of the manual's table") {
  const Node ships = read_builtin("tables/star-trader/difficulty.yaml")["ships"];
  std::string pattern = "^| By the book |";
  for (const Node& ship : ships.entries()) {
    const int games = ship["games"].as_int();
    const int share = ((200 * ship["cleared_before_loss"].as_int()) + games) / (2 * games);
    pattern += formatted(" [0-9]*% · {}% · {} |", share, ship["median_tick"].as_int());
  }
  const test::Shell shell;
  CHECK(shell.run(formatted("grep -q '{}' '{}'", pattern, test::source_path("docs/simulation.md"))).status == 0);
}

}  // namespace
}  // namespace starlane
