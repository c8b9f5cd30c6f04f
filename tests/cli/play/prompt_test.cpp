#include "support/catch.hpp"
#include "support/pseudo_terminal.hpp"

namespace starlane::test {
namespace {

const std::string open_prompt = "NO_COLOR=1 exec starlane play --plain";

/// Types a line and returns what is shown up to the next prompt.
std::string enter(PseudoTerminal& terminal, const std::string& keys, std::string_view prompt = "\n> ") {
  terminal.type(keys + "\n");
  return terminal.expect(prompt);
}

}  // namespace

TEST_CASE("with no save the prompt offers a game, and it sums up and recalls each session") {
  const Shell shell;
  PseudoTerminal first(shell, open_prompt + " --seed 42");
  CHECK_THAT(first.expect("\n? "), says("Which game?"));
  CHECK_THAT(enter(first, "", "\n? "), says("hauler") && says("courier"));
  CHECK_THAT(enter(first, "trader", "\n? "), says("By the book") && says("Long haul"));
  CHECK_THAT(enter(first, "long-haul", "\n? "), says("What is your ambition?"));
  CHECK_THAT(enter(first, "relief", "\n? "), says("Which map?") && says("Settled space"));
  CHECK_THAT(enter(first, ""), says("  1  ") && says("The Relief Run"));
  enter(first, "note Osk's café owes us");
  CHECK_THAT(enter(first, "flyy"), says("Unknown command 'flyy'"));
  first.type("quit\n");
  const Ran left = first.finish();
  CHECK(left.status == 0);
  CHECK_THAT(left.out, says("Session 1") && says("Osk's café owes us"));

  PseudoTerminal second(shell, open_prompt);
  CHECK_THAT(second.expect("\n> "), says("Last time") && says("Osk's café owes us"));
  enter(second, "note again");
  second.type("\x04");
  CHECK_THAT(second.finish().out, says("Session 2") && !says("café"));
}

TEST_CASE("Tab completes, the up arrow recalls, and a number picks from the menu") {
  const Shell shell;
  shell.out("starlane play new --seed 42");
  PseudoTerminal terminal(shell, open_prompt);
  terminal.expect("\n> ");
  CHECK_THAT(enter(terminal, "set credi\t77"), says("credits is now 77"));
  CHECK_THAT(enter(terminal, "ledg\t"), says("Balance"));
  CHECK_THAT(enter(terminal, "\x1b[A"), says("Balance"));
  CHECK_THAT(enter(terminal, "99"), says("no number 99"));
}

TEST_CASE("Ctrl-Left and Ctrl-Right move by words, and no special key types anything") {
  const Shell shell;
  shell.out("starlane play new --no-sector");
  PseudoTerminal terminal(shell, open_prompt);
  terminal.expect("\n> ");
  enter(terminal, "note one three\x1b[1;5Dtwo \x1b[1;5C four\x1b[5~\x1b[2~\x1b[15;2~\x1b[1~\x1b[4~ five");
  CHECK_THAT(shell.out("starlane play journal"), says("one two three four five"));
}

TEST_CASE("Ctrl-C in the middle of a roll leaves its question waiting in the save") {
  const Shell shell;
  shell.out(
      "starlane play new --seed 42; starlane play set dice ask; starlane play set credits 500; for tick in 1 2 3; do "
      "starlane play wait; done");
  PseudoTerminal terminal(shell, open_prompt);
  terminal.expect("\n> ");
  CHECK_THAT(enter(terminal, "wait", "\n? "), says("Roll the d12"));
  terminal.type("\x03");
  CHECK(terminal.finish().status == 0);
  CHECK(shell.run("starlane play status").data()["question"]["key"].as_text() == "die");
}

TEST_CASE("a number keeps its move, and the menu is printed only where it has changed") {
  const Shell shell;
  shell.out("starlane play new --seed 7");
  PseudoTerminal terminal(shell, open_prompt);
  CHECK_THAT(terminal.expect("\n> "), says("  1  accept 1") && says("  2  accept 2"));
  CHECK_THAT(enter(terminal, "1"), says("You take the job") && !says("accept 2"));
  CHECK_THAT(enter(terminal, "1"), says("1 was 'accept 1', which has left the menu"));
  CHECK_THAT(enter(terminal, "set captain Ada"), says("Tick 0") && !says("travel"));
  CHECK_THAT(enter(terminal, ""), says("  2  accept 2") && !says("  1  "));
}

TEST_CASE("a dumb terminal, an unknown one and a small one get the prompt") {
  const Shell shell;
  shell.out("starlane play new --seed 7");
  const std::string setup = GENERATE("export TERM=dumb", "export TERM=no-such-terminal", "stty rows 10");
  PseudoTerminal terminal(shell, setup + "; NO_COLOR=1 exec starlane play");
  CHECK_THAT(terminal.expect("\n> "), says("  1  accept 1"));
}

TEST_CASE("a risky move waits for a yes") {
  const Shell shell;
  shell.out("starlane play new --seed 42; for tick in 1 2 3; do starlane play wait; done; starlane play set credits 0");
  PseudoTerminal terminal(shell, open_prompt);
  terminal.expect("\n> ");
  enter(terminal, "wait", "Go ahead?");
  CHECK_THAT(enter(terminal, "n"), says("Nothing was done"));
  CHECK(shell.run("starlane play status").data()["tick"].as_int() == 3);
}

TEST_CASE("a menu that another terminal has outdated is shown again, not obeyed") {
  const Shell shell;
  shell.out("starlane play new --seed 42");
  PseudoTerminal terminal(shell, open_prompt);
  terminal.expect("\n> ");
  shell.out("starlane play set credits 900");
  CHECK_THAT(enter(terminal, "wait"), says("another terminal has changed") && says("900"));
  CHECK(shell.run("starlane play status").data()["tick"].as_int() == 0);
}

}  // namespace starlane::test
