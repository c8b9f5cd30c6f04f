#include <algorithm>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace starlane::test {

TEST_CASE("a semicolon goes between commands, but not within the player's own words") {
  const Shell shell;
  const std::string script =
      "new --seed 7; set credits 90 ;buy electronics 1; note Paid; wait for more\n"
      "# wait; wait\n"
      "person Ada notes=\"tall; wait\"\n"
      "set ship.name Up; Away\n"
      "ask likely Is it safe; wait or go?\n";
  REQUIRE(shell.run("starlane play", script).status == 0);
  const Node status = shell.run("starlane play status").data();
  CHECK(status["credits"].as_int() == 90 - 40);
  CHECK(status["tick"].as_int() == 0);
  CHECK_THAT(shell.out("starlane play journal; starlane play look Ada"),
             says("Paid; wait for more") && says("tall; wait") && says("Up; Away") && says("safe; wait or go"));
  CHECK(shell.run("starlane play", "wait; refuel; wait\n").status == 1);
  CHECK(shell.run("starlane play status").data()["tick"].as_int() == 1);
}

TEST_CASE("the rest of a line is not taken for the answer to a question that it has raised") {
  const Shell shell;
  shell.out("starlane play new --game five-parsecs --seed 1");
  const Ran ran = shell.run("starlane play", "muster; 1; next\n");
  CHECK(ran.status == 1);
  CHECK_THAT(ran.err, says("'next' was not run"));
}

TEST_CASE("the trade table has only the offers that were made, and the margin on each") {
  const Shell shell;
  shell.out("starlane play new --seed 7");
  const auto first_line = [&] { return shell.run("starlane play trade").data()["trade"].items().at(0); };
  CHECK(first_line()["buy"].as_int() == 40);
  CHECK(first_line()["best_price"].is_null());
  shell.out("echo 'hire broker; buy electronics; travel parromir; sell all; travel eldet' | starlane play");
  // Parromir had a Boom, which pays 150% of 40.
  const Node known = first_line();
  CHECK(known["cargo"].as_text() == "electronics");
  CHECK(known["best_price"].as_int() == 60);
  CHECK(known["best_tick"].as_int() == 1);
  CHECK(known["margin"].as_int() == 20);
}

TEST_CASE("help, nearby and map fit one screen") {
  const Shell shell;
  shell.out("starlane play new --seed 7");
  for (const std::string view : {"help", "nearby", "map"}) {
    INFO(view);
    CHECK(std::ranges::count(shell.out(formatted("starlane play {} --format text", view)), '\n') < 24);
  }
  CHECK_THAT(shell.out("starlane play help all --format text"), says("Fill the tanks"));
  CHECK_THAT(shell.out("starlane play map -q"), says("@Jamon") && says("Parromir"));
  CHECK(shell.run("starlane play new --no-sector --force >/dev/null; starlane play map").status == 1);
}

TEST_CASE("with an empty hold the menu says what each port needs, and a link has one name") {
  const Shell shell;
  shell.out("starlane play new --seed 42");
  const std::string moves = shell.out("starlane play actions");
  CHECK_THAT(moves, says("; needs ") && says("Secondary link"));
  CHECK_THAT(shell.out("starlane play nearby 4 --format text"), says("Secondary link") && !says("ertiary"));
  CHECK_THAT(shell.out("starlane play travel umbonis"), says("Secondary link"));
}

}  // namespace starlane::test
