#include "support/catch.hpp"
#include "support/pseudo_terminal.hpp"
#include "support/shell.hpp"

namespace starlane::test {
namespace {

/// A crew of six with 10 credits, about to begin.
struct Mustered : Shell {
  Mustered() {
    out("starlane play new --game five-parsecs --seed 1");
    out("printf 'quick-start\\nset credits 10\\n' | starlane play");
  }
  Node status() const { return run("starlane play status").data(); }
};

}  // namespace

TEST_CASE("The first action listed plays whole Five Parsecs turns, with or without a sector") {
  const Shell shell;
  const bool mapped = GENERATE(false, true);
  if (mapped) shell.out("starlane gen-sector --size subsector --seed 5 -o sector.yaml");
  CHECK_THAT(shell.out(formatted("starlane play new --game five-parsecs --seed 2 {}", mapped ? "-s sector.yaml" : "")),
             says("unofficial"));
  // Rounds go on for as long as the player likes, so end each battle at once.
  shell.out(R"(for n in $(seq 70); do
    moves=$(starlane play actions -q)
    move=$(echo "$moves" | head -n 1)
    case $moves in *"result won"*) move="result won" ;; esac
    starlane play $move || exit 1
  done)");
  const Node status = shell.run("starlane play status").data();
  CHECK(status["game"].as_text() == "five-parsecs");
  CHECK(status["turn"].as_int() >= 3);
}

TEST_CASE("Five Parsecs and OpenD6 start, and say where they are, as Star Trader does") {
  const Shell shell;
  const std::string start =
      "starlane play new --seed 1 --force --game " + std::string(GENERATE("five-parsecs", "opend6"));
  shell.out("starlane gen-sector --size subsector --seed 5 -o sector.yaml");
  const std::string id = shell.out("starlane list sector.yaml -q | tail -n 1");
  shell.out(start + " -s sector.yaml --start " + id);
  shell.out("starlane play set location " + id);
  CHECK(shell.out("starlane play status -q") == id);

  shell.out(start + " --start 'Port Gale'");
  const Node status = shell.run("starlane play status").data();
  CHECK(status["location"].as_text() == "port-gale");
  CHECK(status["location_name"].as_text() == "Port Gale");
  CHECK(status["ship"].is_scalar());
}

TEST_CASE_METHOD(Mustered, "A refused or senseless Five Parsecs move leaves the save alone") {
  const std::string before = read("starlane-save.yaml");
  const auto [words, code] = GENERATE(table<std::string, int>({{"buy blade", 1},
                                                               {"set credits -1", 1},
                                                               {"set step loot", 1},
                                                               {"record 3 credist", 2},
                                                               {"lookup lot", 2},
                                                               {"set book.xp_wno 1", 2},
                                                               {"set dice.flee_invasion d6", 2}}));
  CHECK(run("starlane play " + words).status == code);
  CHECK(read("starlane-save.yaml") == before);
}

TEST_CASE_METHOD(Mustered, "Real dice, questions and undo in Five Parsecs") {
  out(R"(printf 'next\nnext\ntask patron\n' | starlane play)");
  CHECK(run("starlane play next --dice 2").data()["question"]["key"].as_text() == "patron_credits");
  CHECK_THAT(out("starlane play answer 2"), says("one_job"));
  CHECK(status()["credits"].as_int() == 10 - 1 - 2);
  while (status()["step"].as_text() != "tasks" || !status()["question"].is_null()) out("starlane play undo");
  CHECK(status()["credits"].as_int() == 10 - 1);
}

TEST_CASE_METHOD(Mustered, "A Five Parsecs table from a spreadsheet") {
  out("mkdir -p mine/five-parsecs");
  write(
      "mine/five-parsecs/trade.csv",
      "\xEF\xBB\xBFMy trades\r\n\r\nd6;Result;Credits;Item;Sick Bay\r\n1-3;Test one;2;Rope;\r\n4-6;Test two;-1;;\r\n");
  CHECK(run("starlane play lookup trade --tables mine --dice 2").data()["question"].is_null());
  CHECK(status()["credits"].as_int() == 12);
  CHECK(status()["stash"].items().at(0)["name"].as_text() == "Rope");
  CHECK_THAT(out("starlane play tables -q"), says("five-parsecs/loot") && !says("five-parsecs/trade"));
}

TEST_CASE_METHOD(Mustered, "Five Parsecs rows are kept, undone with their move, and written as table files") {
  out("starlane play set pace quick");
  const auto look_up = [&](int face, const std::string& row) {
    out(formatted("starlane play lookup loot --dice {} && starlane play answer {}", face, row));
  };
  look_up(3, "1-5 Rope");
  look_up(8, "6-9 Lamb");
  out("starlane play undo");
  CHECK_THAT(out("starlane play kept-rows"), says("Rope") && !says("Lamb"));
  out("starlane tables blank --tables mine && starlane tables learned --tables mine");
  look_up(8, "6-9 Lamp");
  CHECK_THAT(run("starlane tables learned --tables mine").err, says("--force"));
  out("starlane tables learned --tables mine --force");
  CHECK(out("starlane roll five-parsecs/loot --tables mine --dice 5 -q") == "Rope\n");
  CHECK(out("starlane roll five-parsecs/loot --tables mine --dice 6 -q") == "Lamp\n");
}

TEST_CASE("Five Parsecs offers a name as it is written, and a title still finds a character") {
  const Shell shell;
  shell.out("starlane play new --game five-parsecs --seed 1 && starlane play enlist Dr. Amaru Sol");
  shell.out("starlane play set dr.savvy 2 && starlane play counter story points 3");
  CHECK(shell.run("starlane play status").data()["crew"].items().at(0)["savvy"].as_int() == 2);
  shell.out("starlane play roster --format text | grep 'Story points  *3'");
  const Node option = shell.run("starlane play enlist").data()["question"]["options"].items().at(0);
  CHECK_THAT(shell.out("starlane play status --format text"),
             says(option["label"].as_text()) && !says(option["key"].as_text()));
}

TEST_CASE_METHOD(Mustered, "The roster sheet keeps a name harmless") {
  out("starlane play enlist '+SUM(A1)|x'");
  CHECK_THAT(out("starlane play roster --format csv"), says("'+SUM(A1)|x,"));
  CHECK_THAT(out("starlane play roster --format markdown"), says("\\|x"));
}

TEST_CASE_METHOD(Mustered, "The prompt names the step, and takes numbers") {
  PseudoTerminal terminal(*this, "NO_COLOR=1 starlane play --plain");
  for (const char* step : {"Muster", "Travel 2: Stay or go", "World 2: Crew tasks"}) {
    terminal.expect(formatted("{} · turn 1", step));
    terminal.expect("> ");
    terminal.type("1\n");
  }
  terminal.expect("World 6: Choose your battle");
  terminal.expect("> ");
  terminal.type("quit\n");
  CHECK(terminal.finish().status == 0);
}

}  // namespace starlane::test
