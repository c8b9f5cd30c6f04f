#include "support/catch.hpp"
#include "support/shell.hpp"

namespace starlane::test {
namespace {

constexpr std::string_view story_sector = R"(format: starlane-sector/2
sectors: [{name: Cassian, code: CAS-01, subsectors: A}]
systems:
  - {id: OUT-CAS-A0104, name: Veyra, sep: 12T5S2H-4H, polity: avaros}
  - {id: OUT-CAS-A0205, name: Osk, sep: 21I3E1R-2B}
  - {id: OUT-CAS-A0206, name: Lair, sep: 21I3E1R-2B, hidden: true}
people:
  - {name: Old Marn, role: pilot, at: Osk, wants: GMWANT, secret: GMSECRET}
  - {name: The Spider, at: Veyra, hidden: true}
threads:
  - {name: The blockade, at: Osk, clock: 1/4}
)";

void start_story(const Shell& shell, const std::string& game = "freeform") {
  shell.write("map.yaml", std::string(story_sector));
  shell.out(formatted("starlane play new --game {} -s map.yaml --start Veyra --seed 1 {}", game,
                      game == "freeform" ? "--name Vex" : ""));
}

void play_lines(const Shell& shell, const std::string& lines) {
  const Ran ran = shell.run("starlane play", lines);
  INFO(ran.err);
  REQUIRE(ran.status == 0);
}

std::string play_json(const Shell& shell, const std::string& words, const std::string& filter) {
  return std::string(trimmed(shell.out(formatted("starlane play {} --format json | jq -c '{}'", words, filter))));
}

}  // namespace

TEST_CASE("every game keeps people, threads and counters, and undo takes them back", "[story]") {
  const Shell shell;
  start_story(shell, GENERATE("star-trader", "five-parsecs", "opend6", "freeform"));
  CHECK(play_json(shell, "status", ".counters") == "{}");
  play_lines(shell,
             "person Ines Okoro role=harbour master wants=\"Real coffee\"\nthread The missing convoy clock=2/6 at=Osk\n"
             "thread convoy +3\ncounter hull 10\ncounter hull -3\ncounter hull +1\n");
  CHECK(play_json(shell, "people", ".people[-1]") ==
        R"({"name":"Ines Okoro","role":"harbour master","at":"OUT-CAS-A0104","wants":"Real coffee"})");
  CHECK(play_json(shell, "look convoy", ".thread") ==
        R"({"name":"The missing convoy","at":"OUT-CAS-A0205","clock":"5/6"})");
  CHECK(play_json(shell, "look veyra", ".place.people[-1].name") == R"("Ines Okoro")");
  CHECK(play_json(shell, "look", ".place.id") == R"("OUT-CAS-A0104")");
  CHECK(play_json(shell, "status", ".counters") == R"({"hull":8})");
  CHECK(shell.out("starlane list starlane-save.yaml --people -q") == "Old Marn\nThe Spider\nInes Okoro\n");

  play_lines(shell, "close convoy\nforget ines\nundo\nundo\nundo\n");
  CHECK(shell.out("starlane play counter hull -q") == "7\n");
  CHECK_THAT(shell.out("starlane play threads -q; starlane play people -q"), says("convoy") && says("Ines"));
  play_lines(shell, "redo\nredo\nredo\n");
  CHECK_THAT(shell.out("starlane play threads -q; starlane play people -q"), !says("convoy") && !says("Ines"));
}

TEST_CASE("the oracle knows the place, the people and the threads in every game", "[story]") {
  const std::string game = GENERATE("star-trader", "five-parsecs", "opend6", "freeform");
  const Shell shell;
  start_story(shell, game);
  shell.write("where.txt", "{{@system}} is near {{@neighbour}}.\n");
  CHECK(shell.out("starlane play roll where.txt -q") == "Veyra is near Osk.\n");
  CHECK(shell.out("starlane play roll where.txt --at Osk -q") == "Osk is near Veyra.\n");
  shell.write("who.txt", "{{@person}} / {{@thread}}\n");
  play_lines(shell, "person Ines\nthread The convoy\n");
  CHECK_THAT(shell.out("starlane play roll who.txt -n 60 -q"),
             says("Ines /") && says("/ The convoy") && !says("Spider"));
  CHECK_THAT(shell.out("starlane play tables list scene -q"), says("oracle/scene-twist"));
  CHECK(play_json(shell, "tables show old-face", ".odds | length") == "20");
}

TEST_CASE("without a map, a place is any name", "[story]") {
  const Shell shell;
  shell.out(formatted("starlane play new --game {} --no-sector --start Tortuga", GENERATE("opend6", "freeform")));
  play_lines(shell, "person Ines\nperson Bo at=Far Rock\n");
  CHECK(play_json(shell, "look tortuga --player", ".place.people") == R"([{"name":"Ines","at":"Tortuga"}])");
  CHECK(play_json(shell, "look far rock", ".place.people[0].name") == R"("Bo")");
  shell.write("where.txt", "{{@system}} is near {{@neighbour}}.\n");
  CHECK(shell.out("starlane play roll where.txt -q") == "Tortuga is near the next system.\n");
}

TEST_CASE("keep makes a person or a thread of the last table, past any dice and questions", "[story]") {
  const Shell shell;
  start_story(shell, "opend6");
  CHECK(shell.run("starlane play keep").status == 1);
  const std::string rolled = shell.out("starlane play roll npc -q");
  play_lines(shell, "roll 2d6\nask Is it so?\n");
  const Node person = shell.run("starlane play keep").data()["person"];
  CHECK(rolled.starts_with(person["name"].as_text() + ", "));
  CHECK_THAT(rolled, says(person["role"].as_text()) && says("Wants " + person["wants"].as_text()));
  CHECK(shell.run("starlane play keep").status == 1);

  shell.write("news.txt", "Red Anka, a smuggler, is back.\n");
  shell.out("starlane play roll news.txt");
  CHECK(play_json(shell, "keep", ".thread") == R"({"name":"Red Anka","notes":"Red Anka, a smuggler, is back."})");
  CHECK(play_json(shell, "keep person Anka Red", ".person.name") == R"("Anka Red")");

  const Node job = shell.run("starlane play roll job").data();
  CHECK(shell.run("starlane play keep").data()["thread"]["secret"] == job["figures"]["twist"]);
}

TEST_CASE("a visit that is kept is offered again, and only freeform has visits", "[story]") {
  const Shell shell;
  start_story(shell);
  const std::string job = play_json(shell, "visit", "[.patron.name, .job.text, .job.to]");
  shell.out("starlane play keep");
  CHECK(play_json(shell, "visit", "[.patron.name, .job.text, .job.to]") == job);
  shell.out("starlane play new --game opend6 --force");
  CHECK(shell.run("starlane play visit").status == 1);
}

TEST_CASE("visit --keep on a freeform save keeps the visit that it showed without the flag", "[story]") {
  const Shell shell;
  start_story(shell);
  const std::string visit = "starlane visit Veyra -s starlane-save.yaml --seed 1 --format json";
  const Node job = shell.run(visit).data()["job"];
  CHECK(job["to"].as_text() == "OUT-CAS-A0205");
  CHECK(shell.run(visit + " --keep").data()["job"] == job);
  CHECK_THAT(shell.out("starlane play threads -q"), says("Job for "));
}

TEST_CASE("the sector's people can be changed in play, without showing or losing their secrets", "[story]") {
  const Shell shell;
  start_story(shell, "opend6");
  play_lines(shell, "person marn notes+=He owes us.\nthread blockade +1\n");
  CHECK_THAT(shell.out("starlane play people; starlane play look marn"),
             says("He owes us.") && !says("GM") && !says("Spider"));
  CHECK_THAT(shell.out("starlane list starlane-save.yaml --people --threads"),
             says("He owes us.") && says("GMSECRET") && says("GMWANT") && says("2/4"));
  CHECK_THAT(shell.run("starlane edit starlane-save.yaml person 'Old Marn' role=cook").err, says("keeps its own"));
  play_lines(shell, "close blockade\nforget marn\n");
  CHECK(shell.out("starlane play people -q; starlane play threads -q").empty());
}

TEST_CASE("the game's own people take notes, and stay", "[story]") {
  const Shell shell;
  shell.out("starlane play new --game five-parsecs --seed 1");
  play_lines(shell, "enlist Ada\nperson Ada notes=Afraid of the dark.\n");
  CHECK(play_json(shell, "people", ".people") == R"([{"name":"Ada","role":"crew","notes":"Afraid of the dark."}])");
  shell.out("starlane play forget Ada");
  CHECK(play_json(shell, "people", ".people") == R"([{"name":"Ada","role":"crew"}])");
  CHECK(shell.run("starlane play forget Ada").status == 1);
  CHECK_THAT(shell.out("starlane play tables"), !says("oracle/npc"));
}

TEST_CASE("a stranger can play a freeform game, and learns no secret", "[story]") {
  const Shell shell;
  start_story(shell);
  play_lines(shell,
             "travel osk\nperson Ines wants=GMWANT secret=GMSECRET\nperson GMGHOST hidden=true notes=GMNOTE\n"
             "thread GMPLOT hidden=true clock=0/2\nthread gmplot +2\nundo\nset twists 6\n");
  const std::string lines =
      "play people\nplay threads\nplay look\nplay look ines\nplay person Ines role=spy\nplay counter fuel 3\n"
      "play scene\nplay visit\nplay keep\nplay roll old-face -n 30\nplay roll open-thread -n 30\nplay status\nplay "
      "map\n"
      "play nearby\nplay travel veyra\nplay tables npc\nplay journal\nplay journal --story\n"
      "play journal --format lonelog\nplay journal --format markdown\nplay undo\nlist --people --threads\n";
  const std::string replies = shell.run("starlane batch --safe --save starlane-save.yaml", lines).out;
  CHECK_THAT(replies, says("spy") && !says(R"("ok":false)") && !says("GM") && !says("Lair") && !says("Spider"));
  const std::string probes = "play look gmgost\nplay close gmplo\nplay travel Lai\nplay person Ines secret-=X\n";
  CHECK_THAT(shell.run("starlane batch --safe --save starlane-save.yaml", probes).out,
             !says(R"("ok":true)") && !says("GMG") && !says("GMP") && !says("GMS") && !says("Lair"));
  CHECK_THAT(shell.out("starlane play look ines"), says("GMSECRET"));
}

TEST_CASE("a mistake in the story's words changes nothing", "[story]") {
  const Shell shell;
  start_story(shell);
  play_lines(shell, "person Ines Okoro\nperson Ines Vale\nthread Ines Vale\ncounter hull 1000000000\n");
  const std::string before = shell.read("starlane-save.yaml");
  const auto [words, status, message] = GENERATE(table<std::string, int, std::string>({
      {"person role=cook", 2, "give the person's name"},
      {"person Bo rol=cook", 2, "did you mean 'role'"},
      {"person Bo at=Lair", 2, "Lair"},
      {"person Bo name='Ines Okoro'", 1, "already called"},
      {"person Ines notes+=x", 2, "could be 'Ines Okoro' or 'Ines Vale'"},
      {"thread Ines Vale +1", 1, "has no clock"},
      {"thread Bo clock=7/6", 2, "7/6"},
      {"forget Ines Vale", 2, "say which"},
      {"counter hull +1", 1, "1,000,000,000"},
      {"counter hull 1.5", 2, "whole number"},
      {"counter hull lots", 2, "not +N"},
      {"counter 5", 2, "name and then its value"},
      {"look nobody", 2, "unknown person, thread or place"},
      {"person Bo notes=$(seq 20000 | tr -d '\\n') secret=$(seq 20000 | tr -d '\\n') wants=$(seq 20000 | tr -d '\\n')",
       1, "256 KB"},
  }));
  const Ran ran = shell.run("starlane play " + words);
  CHECK(ran.status == status);
  CHECK_THAT(ran.err, says(message));
  CHECK(shell.read("starlane-save.yaml") == before);
}

TEST_CASE("free text that starts with a word of the story is still an answer", "[story]") {
  const Shell shell;
  shell.out("starlane play new --game five-parsecs --seed 5; starlane play muster");
  shell.out("until starlane play status | grep -q free_text; do starlane play answer 1 || exit; done");
  CHECK(shell.run("starlane play people").data().find("people") != nullptr);
  shell.out("starlane play Keep Faith");
  CHECK_THAT(shell.out("starlane play journal"), says("→ Keep Faith"));
}

TEST_CASE("the story and Lonelog of a short game", "[story]") {
  const Shell shell;
  start_story(shell);
  shell.write("loot.csv", "2d6,Result\n2-6,Scrap\n7-12,A *gem*\n");
  play_lines(shell,
             "scene The handover --dice 5\nask --likelihood likely Is it guarded? --dice 7\nroll 2d6 --dice 3,5\n"
             "roll 2d6 vs 9 --mod 1 --dice 3,5\nroll loot.csv --dice 1,2\nperson I|n]es role=spy\ncounter hull 3\n"
             "thread The convoy clock=1/2\nthread convoy +1\nnote <b> waits\nperson Nobody\nundo\n"
             "close convoy outcome=found\n");
  CHECK_THAT(shell.out("starlane play journal --story"),
             Catch::Matchers::StartsWith("# Vex: Cassian\n\n## Scene 1, Veyra\n") &&
                 Catch::Matchers::EndsWith(
                     "## Scene 2, Veyra: The handover\n\n*Is it guarded?* Yes, and...\n\n*Loot:* Scrap.\n\n"
                     "I\\|n\\]es, spy, enters the story at Veyra. A thread opens: The convoy (1/2).\n\n"
                     "**The clock of 'The convoy' is full, at 2/2.**\n\n> \\<b\\> waits\n\n"
                     "**A thread closes: The convoy. Found.**\n"));
  CHECK_THAT(shell.out("starlane play journal --format lonelog"),
             says("---\n\n# Vex: Cassian\n") && says("[L:Veyra]\n") && says("[#L:Veyra]\n@ scene The handover\n") &&
                 says("? Is it guarded?\n-> Yes, and... (d8=7, likely)\nd: 2d6=8 -> 8\n") &&
                 says("=9 vs 9 -> Success with nothing to spare\ntbl: Loot 2d6=3 -> Scrap\n") &&
                 says("[N:I/n)es|spy]") && says("[PC:Vex|hull 3]") &&
                 says("[Thread:The convoy|Open] [Clock:The convoy 1/2]") && says("[Thread:The convoy|Closed]"));
  CHECK_THAT(shell.out("starlane play journal --story -o story.pdf && pdftotext story.pdf -"),
             says("The voyage") && says("Osk") && says("Is it guarded?") && !says("Lair") && !says("Nobody"));
}

TEST_CASE("Lonelog keeps the game's scene numbers over sessions and undo", "[story]") {
  const Shell shell;
  start_story(shell);
  play_lines(shell, "note One\nscene Ambush --dice 6\nundo\nnote Two\nscene Docks --dice 6\n");
  play_lines(shell, "note Three\n");
  CHECK(shell.out("starlane play journal --format lonelog | grep '^###' | uniq") ==
        "### S1 *Scene 1, Veyra*\n### S2 *Scene 2, Veyra: Docks*\n");
  CHECK_THAT(shell.out("starlane play journal --format lonelog"), says("d: d6=6 -> 6 (for a twist)") && !says("Undid"));
}

TEST_CASE("notes on the crew follow a new name", "[story]") {
  const Shell shell;
  shell.out("starlane play new --game five-parsecs --no-sector --seed 1 && starlane play quick-start");
  const std::string name(trimmed(shell.out("starlane play people -q | head -1")));
  const std::string people = shell.out("starlane play people -q | wc -l");
  play_lines(shell,
             formatted("person {} notes=My friend\nset {}.name Hal T\n", name, lower_case(words_of(name).front())));
  CHECK_THAT(shell.out("starlane play look Hal T"), says("My friend"));
  CHECK(shell.out("starlane play people -q | wc -l") == people);
}

TEST_CASE("a word of a name finds a thread, a counter and a person's mentions", "[story]") {
  const Shell shell;
  start_story(shell);
  play_lines(shell,
             "thread \"Who killed O'Brien?\" clock=0/4\nthread brien +1\ncounter spare parts 2\ncounter parts -1\n"
             "person Ines Okoro\nnote Okoro waves us in\n");
  CHECK_THAT(shell.out("starlane play threads"), says("1/4"));
  CHECK(shell.out("starlane play status --format json | jq -c .counters") == "{\"spare parts\":1}\n");
  CHECK_THAT(shell.out("starlane play look ines"), says("Okoro waves us in"));
}

TEST_CASE("Lonelog has no template and no table's file name, in any game", "[story]") {
  const Shell shell;
  start_story(shell, GENERATE("star-trader", "five-parsecs", "opend6", "freeform"));
  play_lines(shell, "roll npc\nroll job\nroll skill\nroll scene-twist -n 5\nask risk stable\n");
  shell.out("for turn in 1 2 3 4 5 6; do starlane play $(starlane play actions -q | head -1) || exit; done");
  CHECK_THAT(shell.out("starlane play journal --format lonelog"),
             says("gen: Someone you meet -> ") && !says("{{") && !says("oracle/") && !says("star-trader/"));
}

TEST_CASE("a freeform game keeps a copy of the tables that it starts with", "[story]") {
  const Shell shell;
  shell.out("mkdir mine; echo 'A comet' > mine/omens.txt; starlane play new --game freeform --no-sector --tables mine");
  CHECK(shell.out("starlane play roll omens -q") == "A comet\n");
  shell.out("echo 'An eclipse' > mine/omens.txt");
  CHECK(shell.out("starlane play roll omens --tables mine -q; rm -r mine; starlane play roll omens -q") ==
        "An eclipse\nAn eclipse\n");
  CHECK(shell.out("starlane play tables omens -q") == "omens\n");
}

TEST_CASE("a save stays at version 1 until it has a story", "[story]") {
  const Shell shell;
  start_story(shell, "opend6");
  play_lines(shell, "roll npc\nask Is it?\nnote Well\n");
  CHECK(shell.read("starlane-save.yaml").starts_with("format: starlane-save/1\n"));
  play_lines(shell, "keep\nundo\n");
  CHECK(shell.read("starlane-save.yaml").starts_with("format: starlane-save/2\n"));
}

}  // namespace starlane::test
