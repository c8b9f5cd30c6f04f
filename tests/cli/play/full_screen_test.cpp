#include <csignal>

#include "core/unicode.hpp"
#include "support/catch.hpp"
#include "support/emulated_terminal.hpp"

namespace starlane::test {
namespace {

const std::string open_screen = "exec starlane play";
const std::string up_key = "\x1bOA";
const std::string down_key = "\x1bOB";
const std::string right_key = "\x1bOC";
const std::string home_key = "\x1bOH";

/// The game of docs/first-voyage.md, after some of its moves.
struct FirstVoyage : Shell {
  FirstVoyage() { out("starlane play new --seed 7"); }

  void play(const std::string& line) const { out(formatted("echo \"{}\" | starlane play", line)); }
  void reach_parromir() const { play("hire broker; accept 2; buy electronics; travel parromir"); }
  Node status() const { return run("starlane play status").data(); }
};

}  // namespace

TEST_CASE_METHOD(FirstVoyage, "screen: an arrival, the trade table, the ports and the map fit 80 by 24") {
  reach_parromir();
  EmulatedTerminal screen(*this, open_screen);
  screen.expect("? help");
  CHECK_THAT(screen.text(), says("Docked at Parromir") && says("A clean jump.") && says("pays") &&
                                says("Boom market") && says("Fuel 5/6") && says("@Parromir") && says("●Jamon") &&
                                says("● Avaros"));
  // A Boom pays 150% of the base price of 40.
  CHECK_THAT(screen.line_with("Electronics    1"), says(" 60 "));
  CHECK_THAT(screen.text(), says("l more") && !says("library books"));
  screen.type("l").expect("─ Log ").expect("> travel parromir").type(home_key).expect("You take command");
  screen.type("\x1b").expect("What happened");
}

TEST_CASE_METHOD(FirstVoyage, "screen: six keys sell, refuel, buy and fly, and one undoes") {
  reach_parromir();
  EmulatedTerminal screen(*this, open_screen);
  screen.expect("? help").type("sfbtE\r");
  // The purse has 18 + 60 - 10, and textiles cost 10 a slot.
  screen.expect("Docked at Eldet").expect("Hold 6/8").expect("60 Parromir +20");
  // The news and the story of this arrival must not push the market's verdict out.
  screen.expect("Slow market for Textiles").expect("l more");
  CHECK_THAT(out("starlane play journal"),
             says("You sell 1 Electronics") && says("fill the tanks") && says("You buy 6 Textiles"));
  screen.type("u").expect("Docked at Parromir").expect("Undid 'travel eldet'");
  screen.type("\x12").expect("Docked at Eldet");
}

TEST_CASE_METHOD(FirstVoyage, "screen: a number before a cargo's letter buys that many") {
  reach_parromir();
  EmulatedTerminal screen(*this, open_screen);
  screen.expect("? help").type("sb").expect("Textiles (7 for 70 ₡)").type("2t").expect("You buy 2 Textiles for 20 ₡");
}

TEST_CASE_METHOD(FirstVoyage, "screen: the cursor shows a port and the way there, and every word can be explained") {
  EmulatedTerminal screen(*this, open_screen);
  screen.expect("? help").type("P").expect("Parromir · Frontier Station");
  screen.expect("Oddspace, 1 tick, 1 fuel, 50% clean");
  screen.type("x").expect("oddspace: The way to travel").type("\x1b").expect("What happened");
  screen.type(home_key + right_key).expect("Eldet · lawless Frontier Station").expect("link, 1 tick, no fuel");
  screen.type("x").expect("Explained");
  screen.resize(80, 90);
  screen.expect("WAN, Wormhole Access Network:").expect("Primary link, Secondary link:");
  screen.type("\x1b").expect("What happened").type("\r").expect("Jamon to Eldet, by the WAN");
}

TEST_CASE_METHOD(FirstVoyage, "screen: real dice, a question and combat are played in place") {
  reach_parromir();
  play("sell all; buy textiles 4; travel eldet; set dice ask");
  EmulatedTerminal screen(*this, open_screen);
  screen.expect("? help").type("J\r").expect("Roll the d6");
  screen.type("9\r").expect("cannot show 9");
  screen.type("5 5 2 1 3\r").expect("They demand 15 ₡").expect("refuse");
  screen.type("u").expect("Roll the d6").type("5 5 2 1 3\r").expect("refuse");
  screen.type("R\r").expect("─ Combat").expect("Round 1 against the Jealous Walrus");
  // A Trader's drive die is a d8, and evading needs a 5 or more.
  screen.expect("50%  Dodge");
  screen.type("F\r").expect("Roll the d8");
  CHECK(status()["in_combat"].as_bool());
}

TEST_CASE_METHOD(FirstVoyage, "screen: the oracle's answer has its question, and a repair its price") {
  play("set hull 2; set credits 500");
  EmulatedTerminal screen(*this, open_screen);
  screen.expect("? help").expect("r repair 60 ₡").type("oIs the port friendly? --dice 4\r");
  screen.expect("Is the port friendly? yes");
  CHECK(status()["credits"].as_int() == 500);
}

TEST_CASE_METHOD(FirstVoyage, "screen: an offer from a past Season is shown as expired") {
  reach_parromir();
  play("sell all; buy textiles 4; travel eldet; set tick 13");
  EmulatedTerminal screen(*this, open_screen);
  screen.expect("? help");
  CHECK_THAT(screen.line_with("  Electronics"), says("expired"));
  CHECK_THAT(screen.line_with("  Luxuries"), says("untested"));
}

TEST_CASE_METHOD(FirstVoyage, "screen: only y accepts a warning") {
  play("wait; wait; wait; set credits 0");
  EmulatedTerminal screen(*this, open_screen);
  screen.expect("? help").type("w").expect("you would miss the payment").expect("y go ahead");
  screen.type("\r").expect("Nothing was done");
  CHECK(status()["tick"].as_int() == 3);
  screen.type("wy").expect("Behind by 22 ₡");
}

TEST_CASE_METHOD(FirstVoyage, "screen: any command can be typed, and a mistake costs nothing") {
  EmulatedTerminal screen(*this, open_screen);
  screen.expect("? help").type(":flyy\r").expect("Unknown command 'flyy'");
  screen.type("f").expect("full");
  screen.type(":set credi\t77; accept 2\r").expect("77 ₡").expect("✓ Cargo delivery");
  screen.type(":" + up_key).expect(": set credits 77; accept 2").type("\x15ledger\r").expect("Balance");
  screen.type("d2d6 --dice ask\r").expect("Roll the d6").type("3\r4\r").expect("2d6: 7");
  screen.type("m").expect("Every move").expect("travel eldet").type("v").expect("─ Views");
  // A key sequence that the terminal's description lacks must not be taken for 'q' or any other key.
  screen.type("\x1b[99;9q?").expect("─ Keys");
}

TEST_CASE_METHOD(FirstVoyage, "screen: a move is not made if another terminal has changed the save") {
  EmulatedTerminal screen(*this, open_screen);
  screen.expect("? help");
  play("set credits 900");
  screen.type("w").expect("Another terminal has changed").expect("900 ₡");
  CHECK(status()["tick"].as_int() == 0);
}

TEST_CASE_METHOD(FirstVoyage, "screen: it follows the size of the window") {
  EmulatedTerminal screen(*this, open_screen);
  screen.expect("? help");
  CHECK_THAT(screen.text(), !says("Other moves"));
  screen.resize(150, 45);
  screen.expect("Other moves").expect("hire broker");
  screen.resize(40, 10);
  screen.expect("too small");
  screen.resize(60, 18);
  screen.expect("@Jamon").type("\t").expect("Best known");
  screen.resize(80, 24);
  screen.expect("@Jamon").expect("Best known");
}

TEST_CASE_METHOD(FirstVoyage, "screen: wide characters keep their columns, and no name drives the terminal") {
  out("starlane edit starlane-save.yaml rename Eldet 東京港");
  out("starlane play note \"$(printf 'red \\033[31m alert')\"");
  EmulatedTerminal screen(*this, "NO_COLOR=1 " + open_screen);
  screen.expect("? help").expect("red ␛[31m alert");
  const auto column_of_divider = [&](std::string_view row) {
    const std::string line = screen.line_with(row);
    return display_width(line.substr(0, line.find("│")));
  };
  CHECK(column_of_divider(" 東京港 ") == column_of_divider("R Ralon"));
  screen.type("n港のcafé\r").expect("Note: 港のcafé");
  CHECK(screen.coloured_letters() == 0);
}

TEST_CASE_METHOD(FirstVoyage, "screen: colour never replaces the terminal's own background") {
  const std::string terminal = GENERATE("xterm", "xterm-256color");
  EmulatedTerminal screen(*this, formatted("TERM={} {}", terminal, open_screen));
  screen.expect("? help");
  CHECK(screen.coloured_letters() > 0);
  CHECK(screen.coloured_backgrounds() == 0);
}

TEST_CASE_METHOD(FirstVoyage, "screen: however it ends, the terminal is as it was and the move is saved") {
  const auto [signal, status_shown] = GENERATE(table<int, std::string>(
      {{SIGINT, "status 0"}, {SIGTERM, "status 143"}, {SIGHUP, "status 129"}, {SIGQUIT, "status 131"}}));
  EmulatedTerminal screen(
      *this, "ulimit -c 0; trap : INT TERM HUP QUIT; echo before; starlane play; echo status $?; read line");
  screen.expect("? help").expect_no("before").type("wnhalf a thought").expect("Tick 1").expect("half a thought");
  CHECK_FALSE(screen.device().reads_lines());
  screen.device().send_signal(signal);
  screen.expect(status_shown);
  CHECK_THAT(screen.text(), says("before") && !says("What happened"));
  if (signal == SIGINT) CHECK_THAT(screen.text(), says("not entered this line: note half a thought"));
  CHECK(screen.device().reads_lines());
  CHECK(status()["tick"].as_int() == 1);
}

TEST_CASE_METHOD(FirstVoyage, "screen: Ctrl-Z gives the terminal back, fg takes it again, and Ctrl-C leaves") {
  EmulatedTerminal screen(*this, "set -m; starlane play; echo stopped; read line; fg; echo status $?; read line");
  screen.expect("? help").type("\x1a").expect("stopped");
  CHECK_THAT(screen.text(), !says("What happened"));
  CHECK(screen.device().reads_lines());
  screen.type("\n").expect("? help").type("w").expect("Tick 1").type("\x03").expect("status 0");
  CHECK_THAT(screen.text(), says("The campaign is safe"));
}

TEST_CASE_METHOD(FirstVoyage, "screen: a save that breaks ends it with a message on a restored terminal") {
  EmulatedTerminal screen(*this, "starlane play; echo status $?; read line");
  screen.expect("? help");
  write("starlane-save.yaml", "format: [");
  screen.type("w").expect("status 2");
  CHECK_THAT(screen.text(), says("starlane-save.yaml") && !says("What happened"));
  CHECK(screen.device().reads_lines());
}

TEST_CASE_METHOD(FirstVoyage, "screen: the end of a campaign is shown, and can be undone") {
  play("set debt 0");
  EmulatedTerminal screen(*this, open_screen);
  screen.expect("? help").type(":retire\ry").expect("The campaign is over").type("u").expect("─ Cargo");
}

TEST_CASE("screen: the wizard starts a game, and Five Parsecs takes answers in the player's own words") {
  const Shell shell;
  EmulatedTerminal screen(shell, open_screen + " --seed 1");
  screen.expect("Which game?").type(down_key + "\r").expect("Which pace?").type("\r").expect("Muster · turn 1");
  screen.type("M\r").expect("How many are in the crew?").type("1\r").expect("Type your own words");
  // These letters would undo and quit, if they were taken for keys.
  screen.type("uq Vance\r").expect("uq Vance");
  screen.type("\x1b").expect("u undo").type("uu").expect("How many are in the crew?");
  CHECK(shell.run("starlane play status").data()["game"].as_text() == "five-parsecs");
}

TEST_CASE("screen: Star Trader is played without a map, where a stray Enter buys nothing") {
  const Shell shell;
  shell.out("starlane play new --seed 3 --no-sector --ship hauler");
  EmulatedTerminal screen(shell, open_screen);
  screen.expect("? help")
      .expect("U Ulix")
      .type("\rU")
      .expect("Ulix · ")
      .expect("Hold 0/15")
      .type("\r")
      .expect("Esko to Ulix");
  CHECK_THAT(shell.out("starlane play journal"), !says("You buy"));
}

TEST_CASE("screen: a long haul shows its ambition, the stock of a port, and its own keys") {
  const Shell shell;
  shell.out("starlane play new --seed 7 --house long-haul");
  const Node cargo = shell.run("starlane play trade").data()["trade"].items().at(0);
  EmulatedTerminal screen(shell, open_screen);
  screen.expect("? help").expect("Stage 1/").expect("★ Ambition");
  screen.expect(formatted("{}×{}", cargo["buy"].as_int(), cargo["stock"].as_int()));
  screen.type("e").expect("The next stage is at").type("0").expect("Your rival is at 0%").expect("Enter travel");
  screen.type("?").expect("pursue").expect("prepare");
}

TEST_CASE("screen: OpenD6 jumps to the system under the cursor") {
  const Shell shell;
  shell.out(formatted("starlane play new --game opend6 --seed 1 -s '{}'", source_path("samples/cassian.yaml")));
  EmulatedTerminal screen(shell, open_screen);
  screen.expect("? help").expect("in orbit at").expect("@").expect("jump ");
  screen.type(down_key).expect("Jump to").expect("Enter jump").type("\r").expect_no("Day 1, 00:00");
  CHECK_THAT(shell.out("starlane play journal"), says("jump "));
}

TEST_CASE("screen: a freeform game shows only what is charted, with its threads and counters") {
  const Shell shell;
  shell.out("starlane play new --game freeform --seed 1; starlane play counter supplies 5");
  EmulatedTerminal screen(shell, open_screen, 120, 40);
  screen.expect("? help").expect("@Kiva").expect("supplies 5");
  CHECK_THAT(screen.text(), !says("Garro"));
  screen.type("A\r").expect("Scene 2, Asta").expect("○Garro");
  screen.type("olikely Is it safe?\r")
      .expect("Is it safe?")
      .type(":thread Convoy clock=0/4\r")
      .expect("Threads: Convoy");
}

}  // namespace starlane::test
