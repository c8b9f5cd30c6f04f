#include "support/catch.hpp"
#include "support/shell.hpp"

// The files in 1/, 2/ and 3/ are as that version of each format wrote them. They must open in every later release, so
// never make them anew.

namespace starlane::test {
namespace {

void copy_released(const Shell& shell, int version = 1) {
  shell.out(formatted("cp -R '{}/{}/.' .", source_path("tests/formats"), version));
}

}  // namespace

TEST_CASE("a released sector opens whole, in each of its formats") {
  const Shell shell;
  copy_released(shell);
  CHECK(shell.run("starlane convert sector.yaml --format json").data() == shell.run("cat sector.json").data());
  const std::string profiles = shell.out("jq -r '.systems[].sep' sector.json");
  for (const std::string file : {"sector.json", "sector.tsv", "sector.csv"}) {
    CHECK(shell.out("starlane list " + file + " --format json | jq -r '.systems[].sep'") == profiles);
  }
}

TEST_CASE("a sector of version 2 keeps its subsector's name, its removed secret route and its history") {
  const Shell shell;
  copy_released(shell, 2);
  CHECK(shell.out("starlane convert sector.yaml | yq -S .") == shell.out("yq -S . sector.yaml"));
  CHECK_THAT(shell.out("starlane map sector.yaml"), says("The Anvil"));
  shell.out("starlane edit sector.yaml undo 3");
  CHECK(shell.read("sector.yaml") == shell.out("cat '" + source_path("tests/formats/1/sector.yaml") + "'"));
}

TEST_CASE("a setting of version 2 opens whole, and so does a campaign with its polities") {
  const Shell shell;
  copy_released(shell, 2);
  CHECK(shell.out("starlane convert setting.yaml | yq -S .") == shell.out("yq -S . setting.yaml"));
  CHECK_THAT(shell.out("starlane visit Haven -s setting.yaml --format text"),
             says("Ulric Sokolov") && says("Ines Okoro"));
  CHECK(shell.run("starlane advance setting.yaml").data()["season"].as_int() == 3);
  CHECK(shell.run("starlane play standing --save own-polities.yaml").data()["standing"]["throne"].as_int() == -1);
  CHECK(shell.run("starlane play wait --save own-polities.yaml").status == 0);
}

TEST_CASE("a sector of version 3 keeps its grid and its worlds' own data") {
  const Shell shell;
  copy_released(shell, 3);
  for (const std::string file : {"traveller.yaml", "swn.yaml"})
    CHECK(shell.out("starlane convert " + file + " | yq -S .") == shell.out("yq -S . " + file));
  CHECK(shell.run("starlane system 1910 -s traveller.yaml").data()["uwp"].as_text() == "A788999-D");
  CHECK(shell.out("starlane list traveller.yaml --near 0101 --within 1 --where name=Brumal -q").empty());
  CHECK_THAT(shell.out("starlane system 0000 -s swn.yaml --player --detail"), says("Mossgiel") && !says("Zqxj"));
}

TEST_CASE("a Star Trader save without a story gains one, and one with a story keeps it") {
  const Shell shell;
  copy_released(shell);
  const std::string old = "starlane play --save star-trader-in-combat.yaml ";
  const std::string captain = shell.run(old + "status").data()["captain"].as_text();
  shell.out(old + "set fuel 1");
  CHECK(shell.out("yq -rs '.[0].state.story.captain' star-trader-in-combat.yaml") == captain + "\n");
  CHECK_FALSE(shell.run(old + "ship").data()["crew"].items().at(0)["trait"].as_text().empty());
  CHECK_FALSE(shell.run(old + "board").data()["accepted"].items().at(5)["client"].as_text().empty());

  copy_released(shell, 2);
  const std::string story = "yq -sS '.[0].state.story' star-trader-story.yaml";
  const std::string kept = shell.out(story);
  CHECK_THAT(kept, says("shipmates") && says("clients") && says("ships_met") && says("jobs") && says("postings"));
  shell.out("starlane play --save star-trader-story.yaml set fuel 1");
  CHECK(shell.out(story) == kept);
}

TEST_CASE("a released theme, style of names and study still open") {
  const Shell shell;
  copy_released(shell);
  const std::string background = shell.run("cat theme.yaml").data()["colours"]["background"].as_text();
  CHECK_THAT(shell.out("starlane map sector.yaml --theme theme.yaml"), says(background));
  CHECK_THAT(shell.run("starlane gen-sector --size system --names names.yaml").data()["name"].as_text(),
             Catch::Matchers::Matches("(Ael|Cel|Fin|Gal|Ith|Lor|Mir|Nim)(dil|dor|iel|las|lond|mar|wen|wyn)"));
  CHECK(shell.run("starlane simulate --merge study.yaml").data()["results"] ==
        shell.run("cat study.yaml").data()["results"]);
}

TEST_CASE("a theme with stars, glow and colours for features opens whole") {
  const Shell shell;
  copy_released(shell, 2);
  const Node theme = shell.run("cat theme.yaml").data();
  CHECK_THAT(shell.out("starlane map setting.yaml --theme theme.yaml"),
             says(theme["colours"]["background"].as_text()) && says(theme["colours"]["ink"].as_text()));
}

TEST_CASE("a long-haul campaign and its study open whole") {
  const Shell shell;
  copy_released(shell, 2);
  const std::string rules = "yq -sS '.[0].state | {loan, ambition, rival, routes, missions, ports}' long-haul.yaml";
  const std::string kept = shell.out(rules);
  CHECK_THAT(kept, says("surcharge") && says("rival_progress") && says("sags_until") && says("restocks_until"));
  shell.out("starlane play --save long-haul.yaml set fuel 1");
  CHECK(shell.out(rules) == kept);
  CHECK(shell.run("starlane simulate --merge study.yaml").data()["results"] ==
        shell.run("cat study.yaml").data()["results"]);
}

TEST_CASE("a ship file and an OpenD6 chase open whole") {
  const Shell shell;
  copy_released(shell, 2);
  shell.out("starlane play new --game opend6 --ship-file ship.yaml");
  CHECK(shell.out("starlane play ship-file | yq -S .") == shell.out("yq -S . ship.yaml"));
  CHECK(
      shell.run("yq . ship.yaml > s.json && jsonschema -i s.json " + source_path("schemas/ship.schema.json")).status ==
      0);

  const std::string play = "starlane play --save opend6-chase.yaml ";
  const std::string added = "yq -sS '.[0].state | {ship, characters, conditions, chase, table_play}' opend6-chase.yaml";
  const std::string kept = shell.out(added);
  CHECK_THAT(kept, says("Kestrel") && says("party_aboard") && says("Ada Okoro") && says("crowded") && says("Red Fang"));
  CHECK(shell.run(play + "status").data()["question"]["key"].as_text() == "wild_one");
  CHECK_THAT(shell.out(play + "answer complication"), says("Success by 6"));
  CHECK(shell.out(added) == kept);
}

TEST_CASE("a released table file rolls") {
  const Shell shell;
  copy_released(shell);
  CHECK(shell.out("starlane roll ./table.yaml --dice 5,2,3 -q") == "5 crates of ore\n");
  copy_released(shell, 2);
  CHECK(shell.out("starlane roll ./table.yaml --dice 3,2,2,5,6 -q") == "A blue baton; 11 credits\n");
}

TEST_CASE("a released save opens where it was left, and plays on") {
  const std::string save =
      GENERATE("star-trader.yaml", "star-trader-in-combat.yaml", "five-parsecs.yaml", "opend6.yaml");
  const Shell shell;
  copy_released(shell);
  const std::string play = "starlane play --save " + save;
  const Ran status = shell.run(play + " status");
  CHECK(status.err.empty());
  CHECK(status.data()["credits"].as_text() + "\n" == shell.out("yq -s '.[0].state.credits' " + save));
  CHECK_THAT(shell.out(play + " journal"), says("Kept for later"));
  shell.out(play + " undo && " + play + " redo");
  CHECK(shell.run(play + " status").data() == status.data());
  CHECK(shell.run(play + " $(" + play + " actions -q | head -1)").status == 0);
}

TEST_CASE("a Five Parsecs save keeps its rows, cards and reminders, and plays on") {
  const Shell shell;
  copy_released(shell, 2);
  const std::string play = "starlane play --save five-parsecs.yaml";
  const Ran status = shell.run(play + " status");
  CHECK(status.err.empty());
  CHECK(status.data()["pace"].as_text() == "quick");
  CHECK(status.data()["crew"].items().at(0)["captain"].as_bool());
  CHECK(status.data()["weapons"]["harpoon-gun"]["range"].as_int() == 9);
  CHECK(status.data()["reminders"].items().at(0)["turn"].as_int() == 4);
  CHECK(shell.run(play + " lookup loot --dice 50").data()["question"].is_null());
}

TEST_CASE("a released journal gives a story and a Lonelog") {
  const std::string save = GENERATE("star-trader.yaml", "five-parsecs.yaml", "opend6.yaml");
  const Shell shell;
  copy_released(shell);
  const std::string journal = "starlane play journal --save " + save;
  const std::string story = shell.out(journal + " --story");
  CHECK_THAT(story, says("> Kept for later") && !says("For sale"));
  CHECK(story.size() < shell.out(journal).size());
  CHECK_THAT(shell.out(journal + " --format lonelog"), says("---\n\n# ") && !says("{{"));
}

TEST_CASE("a Star Trader journal from before it had scenes still tells of its ports and fights") {
  const Shell shell;
  copy_released(shell);
  CHECK_THAT(shell.out("starlane play journal --story --save star-trader-in-combat.yaml"),
             says("Tick 0: docked at ") && says("Combat with the "));
}

TEST_CASE("a save of version 2 keeps its people, threads and counters, and plays on") {
  const std::string save = GENERATE("story.yaml", "freeform.yaml");
  const Shell shell;
  copy_released(shell, 2);
  const std::string play = "starlane play --save " + save;
  const Ran status = shell.run(play + " status");
  CHECK(status.err.empty());
  CHECK(status.data()["counters"]["health"].as_int() == 3);
  CHECK(shell.run(play + " look ines").data()["person"]["secret"].as_text() == "She spies");
  CHECK(shell.run(play + " look convoy").data()["thread"]["clock"].as_text() == "3/6");
  CHECK_THAT(shell.out(play + " journal --story"), says("**A thread closes: The old debt. Paid.**"));
  CHECK(shell.run(play + " keep").data().find("person") != nullptr);
  shell.out(play + " undo && " + play + " undo");
  CHECK(shell.run(play + " status").data()["counters"]["health"].as_int() == 5);
  CHECK(shell.run(play + " $(" + play + " actions -q | head -1)").status == 0);
}

}  // namespace starlane::test
