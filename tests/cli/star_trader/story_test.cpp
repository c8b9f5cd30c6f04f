#include "support/catch.hpp"
#include "support/shell.hpp"

namespace starlane::test {
namespace {

std::string arrival_in(const Shell& shell, const std::string& command) {
  return shell.out(command + " --format json | jq -r '.events[] | select(.kind == \"port_scene\") | .text'");
}

}  // namespace

TEST_CASE("the story tells an arrival under the port that was reached, and the journal under the one that was left") {
  const Shell shell;
  shell.out("starlane play new --seed 12 --preset settled --start Thorndon");
  const auto scene_of_the_last_arrival = [&](const std::string& flags) {
    return shell.out("starlane play journal --format json " + flags +
                     " | jq -r '[.entries[] | select(any(.events[]; .kind == \"port_scene\"))] | last | .scene'");
  };
  shell.out("starlane play travel veron; while starlane play answer 1; do :; done; true");
  const std::string now =
      shell.out(R"sh(starlane play status --format json | jq -r '"Tick \(.tick), \(.location_name)"')sh");
  REQUIRE_THAT(now, says("Veron"));
  CHECK(scene_of_the_last_arrival("--story") == now);
  CHECK(scene_of_the_last_arrival("") == "Tick 0, Thorndon\n");
}

TEST_CASE("a Star Trader captain's name stays text, and a bad one is refused") {
  const Shell shell;
  const std::string name = "{ship} [a|b] *Z*: #1";
  CHECK_THAT(shell.out("starlane play new --no-sector --seed 3 --format json --captain '" + name + "'"),
             says("You are " + name));
  CHECK(shell.run("starlane play status").data()["captain"].as_text() == name);
  CHECK_THAT(shell.out("starlane play journal --format markdown"), says("\\*Z\\*"));
  for (const std::string other : {"null", "007", "[x]"}) {
    shell.out("starlane play set captain '" + other + "'");
    CHECK(shell.out("starlane play status --format json | jq -r '.captain | strings'") == other + "\n");
  }
  for (const std::string& bad : {std::string("' '"), std::string(61, 'a'), std::string("\"$(printf 'a\\033b')\"")}) {
    CHECK(shell.run("starlane play set captain " + bad).status == 2);
    CHECK(shell.run("starlane play new --force --no-sector --captain " + bad).status == 2);
  }
}

TEST_CASE("a Star Trader move tells the same story after undo, and whatever was looked at first") {
  const Shell shell;
  shell.out("starlane play new --seed 7");
  const std::string moves = "starlane play accept 2 && starlane play travel parromir";
  const std::string first = shell.out(moves);
  CHECK_THAT(first, says("job_scene") && says("ship_scene") && says("port_scene"));
  shell.out("starlane play undo && starlane play undo && starlane play board && starlane play advise");
  CHECK(shell.out(moves) == first);
}

TEST_CASE("Star Trader's people, threads and scenes reach the commands of every game") {
  const Shell shell;
  const std::string map = GENERATE("", "--no-sector");
  shell.out("starlane play new --seed 7 " + map + " && starlane play hire broker && starlane play accept 1");
  const Node status = shell.run("starlane play status").data();
  const Node& mission = status["missions"].items().at(0);
  const std::string client = mission["client"].as_text();
  CHECK_THAT(shell.out("starlane play people"), says("your broker") && says(client));
  CHECK_THAT(shell.out("starlane play threads"),
             says(capitalised(mission["subject"].as_text())) && says("The loan on"));
  CHECK_THAT(shell.out("starlane play look --format text " + status["location_name"].as_text()),
             says(client) && says("You have called once"));
  CHECK_THAT(shell.out("starlane play journal --story --format markdown"), says(client) && !says("Mission 1"));
}

TEST_CASE("a Star Trader arrival tells nothing that is hidden from the players") {
  const Shell shell;
  shell.write("map.yaml", R"(format: starlane-sector/2
routes:
  - {from: OUT-CAS-A0101, to: OUT-CAS-A0102, tier: secondary}
systems:
  - {id: OUT-CAS-A0101, name: Home, sep: 00T5S0--3T, polity: avaros}
  - id: OUT-CAS-A0102
    name: Mill
    sep: 00I4S0X-3T
    polity: avaros
    hidden: [dx]
    detail:
      stars: [{type: m, size: dwarf}]
      planets: [{name: Anvil, kind: terrestrial, terrain: barren}]
      sites: []
      features: [{field: dx, name: Sleeper, text: The Sleeper is under the ice.}]
      gm: {stakes: The Sleeper is waking.}
)");
  const std::string flags = GENERATE("--player", "");
  shell.out("starlane play new -s map.yaml --start Home --seed 1 " + flags);
  CHECK_THAT(arrival_in(shell, "starlane play travel Mill"), says("Mill") && !says("Sleeper"));

  shell.out("sed -i '/hidden/d' map.yaml && starlane play new --force -s map.yaml --start Home --seed 1 " + flags);
  CHECK_THAT(arrival_in(shell, "starlane play travel Mill"), says("The Sleeper is under the ice.") && !says("waking"));
}

}  // namespace starlane::test
