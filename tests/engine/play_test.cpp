#include "engine/play.hpp"

#include "document/write.hpp"
#include "engine/journal/lonelog.hpp"
#include "engine/ledger.hpp"
#include "engine/wager_game.hpp"
#include "support/catch.hpp"
#include "support/random_play.hpp"

namespace starlane {
namespace {

Play new_wager(DiceMode dice = DiceMode::seeded) {
  Outcome opening;
  return {test::wager_game(), {.seed = "7", .dice = dice}, opening};
}

Play opened(const std::string& bytes, int sides = 6) { return {test::wager_game(sides), read_save({"s.yaml", bytes})}; }

Words told_kinds(const Outcome& outcome) {
  Words kinds;
  for (const Event& event : outcome.events) {
    if (!is_explanation(event.voice)) kinds.push_back(event.kind);
  }
  return kinds;
}

Credits balance_of(const Play& play) { return ledger_balance(play.save().ledger, play.save().now.ledger_lines); }

void bet(Play& play) {
  play.act({"bet"});
  play.answer("2");
}

}  // namespace

TEST_CASE("a question commits nothing, and its answer tells only what is new") {
  Play play = new_wager();
  CHECK(told_kinds(play.act({"bet"}, RealDice{{2, 5}})) == Words{"mark"});
  CHECK(play.campaign().scene() == "Round 0");
  CHECK(play.actions().size() == 3);
  CHECK_FALSE(play.judge({"bet"}).legal());

  play = opened(save_bytes(play.save()));
  CHECK_THROWS_AS(opened(save_bytes(play.save())).answer("4"), Refused);
  CHECK(told_kinds(play.answer("3")) == Words{"settled", "rent"});
  CHECK(play.campaign().purse() == Credits{502});
  CHECK(balance_of(play) == Credits{502});
}

TEST_CASE("a real die that was not given becomes a question") {
  Play play = new_wager(DiceMode::ask);
  play.act({"bet"});
  CHECK(play.question()->prompt == "Roll the d6 for the mark.");
  CHECK_THROWS_WITH(opened(save_bytes(play.save())).answer("7"), test::says("cannot show 7"));
  play.answer("6");
  play.answer("1");
  CHECK(play.answer("3 4").unused_faces == std::vector{4});
  CHECK(play.campaign().purse() == Credits{498});
}

TEST_CASE("going back to seeded dice lets the waiting action finish by itself") {
  Play play = new_wager(DiceMode::ask);
  play.act({"bet"});
  play.set("dice", "seeded");
  play.answer("auto");
  play.answer("1");
  CHECK_FALSE(play.question());
}

TEST_CASE("undo goes back over 50 actions with the dice and the ledger, and redo returns") {
  Play play = new_wager();
  Words states;
  for (int action = 0; action < 55; ++action) {
    states.push_back(to_yaml(play.campaign().state()));
    bet(play);
  }
  const std::string last = to_yaml(play.campaign().state());
  for (int action = 54; action >= 0; --action) {
    play = opened(save_bytes(play.save()));
    play.undo();
    REQUIRE(to_yaml(play.campaign().state()) == states[static_cast<std::size_t>(action)]);
    REQUIRE(balance_of(play) == play.campaign().purse());
  }
  CHECK_THROWS_AS(opened(save_bytes(play.save())).undo(), Refused);
  Play again = opened(save_bytes(play.save()));
  for (int action = 0; action < 55; ++action) {
    play.redo();
    bet(again);
  }
  CHECK(to_yaml(play.campaign().state()) == last);
  CHECK(to_yaml(again.campaign().state()) == last);
  CHECK(balance_of(again) == again.campaign().purse());
  CHECK_THROWS_AS(again.redo(), Refused);
}

TEST_CASE("an answer can be taken back by itself") {
  Play play = new_wager();
  play.act({"bet"}, RealDice{{2, 5}});
  play.answer("1");
  play.undo_answer();
  CHECK(play.question()->key == "stake");
  play.answer("3");
  CHECK(balance_of(play) == Credits{502});
  CHECK_THAT(journal_as_markdown(read_journal(play.save().journal), ""), !test::says("brings 1"));
  play.undo();
  CHECK(play.campaign().scene() == "Round 0");
  CHECK_THROWS_AS(play.undo_answer(), Refused);
}

TEST_CASE("set overrules a figure, books the difference, and is refused where the state would break") {
  Play play = new_wager();
  play.set("credits", "50");
  play.set("tallies.wins", "3");
  play.set("wins", "4");
  CHECK(to_json(play.campaign().state()) == R"({"credits":50,"round":0,"tallies":{"wins":4}})");
  CHECK(balance_of(play) == Credits{50});
  const std::string bytes = save_bytes(play.save());
  CHECK_THROWS_WITH(opened(bytes).set("credits", "-1"), test::says("below 0"));
  CHECK_THROWS_WITH(opened(bytes).set("credits", "lots"), test::says("whole number"));
  CHECK_THROWS_WITH(opened(bytes).set("credit", "1"), test::says("did you mean 'credits'"));
}

TEST_CASE("a saved question whose rules have changed falls back, and says so") {
  Play play = new_wager();
  bet(play);
  play.act({"bet"});
  const Play later = opened(save_bytes(play.save()), 8);
  CHECK_FALSE(later.question());
  CHECK(later.campaign().scene() == "Round 1");
  CHECK_THAT(later.repairs().at(0).text, test::says("goes back to before it"));
}

TEST_CASE("a save edited by hand opens if it is sound, and otherwise names the line") {
  Play play = new_wager();
  bet(play);
  const std::string bytes = save_bytes(play.save());
  const std::string credits = formatted("credits: {}, round: 1", play.campaign().purse().amount());
  const int line = line_at(bytes, bytes.find(credits));

  CHECK_FALSE(opened(bytes).save().was_edited);
  CHECK(balance_of(opened(replaced(bytes, credits, "credits: 9, round: 1"))) == Credits{9});
  CHECK(save_bytes(opened("# mine\r\n---\r\n" + replaced(bytes, "\n", "\r\n")).save()) == bytes);
  CHECK_THROWS_WITH(opened(replaced(bytes, credits, "credits: x, round: 1")),
                    test::says(formatted("s.yaml:{}: 'credits'", line)));
  CHECK_THROWS_WITH(opened(replaced(bytes, "kind: answer", "kind: anser")),
                    test::says(formatted("s.yaml:{}:", line_at(bytes, bytes.find("kind: answer")))));
  CHECK_THROWS_WITH(opened(replaced(bytes, "starlane-save/1", "starlane-save/3")),
                    test::says("s.yaml:1: starlane-save/3 comes from a newer release"));
}

TEST_CASE("a save cut short anywhere is refused") {
  Play play = new_wager();
  bet(play);
  const std::string bytes = save_bytes(play.save());
  for (std::size_t length = 0; length < bytes.rfind("checksum:"); ++length) {
    REQUIRE_THROWS_AS(opened(bytes.substr(0, length)), BadInput);
  }
}

TEST_CASE("the journal tells moves, notes and what was taken back") {
  Play play = new_wager();
  play.act({"bet"}, RealDice{{2, 5}});
  play.answer("3");
  play.record(
      {.kind = JournalEntry::Kind::note, .command = "note", .events = {{Voice::plain, "note", "a|b *lucky*", {}}}});
  bet(play);
  play.undo();
  const Journal journal = read_journal(play.save().journal);
  CHECK_THAT(journal_as_markdown(journal, "Wager"),
             test::says("**bet**\n\n- The mark is 2.\n- How much? → 3\n- The bet brings 3 ₡.\n- Rent.\n\n### Round "
                        "1\n\n> a\\|b \\*lucky\\*\n\n~~bet~~\n"));
  CHECK_THAT(journal_as_lonelog(journal, {"Wager"}),
             test::says("@ bet\nd: d6=2 -> 2 (for the mark)\n=> The mark is 2.\n"));
  CHECK_THAT(to_text(session_summary(play.save().journal, "Round 1")),
             test::says("1 move, from Round 0 to Round 1. 3 ₡ came in and 1 ₡ went out."));
}

TEST_CASE("a session's summary keeps what was rare, not what was last") {
  Play play = new_wager();
  play.record({.kind = JournalEntry::Kind::notice,
               .command = "",
               .events = {{Voice::good, "windfall", "The loan is clear.", {}}}});
  for (int sale = 0; sale < 9; ++sale)
    play.record({.kind = JournalEntry::Kind::notice, .command = "", .events = {{Voice::good, "sale", "Sold.", {}}}});
  CHECK_THAT(to_text(session_summary(play.save().journal, "Round 0")),
             test::says("No moves, at Round 0.\n- The loan is clear.\n"));
}

TEST_CASE("the engine passes random play with a game that it has never heard of") {
  const test::RandomPlay batch{.game = test::wager_game(),
                               .setting = [](int n) { return Setting{.seed = std::to_string(n)}; },
                               .games = 5,
                               .moves = 20};
  CHECK(test::play_at_random(batch).question_keys.contains("stake"));
  test::check_reloading(batch);
}

TEST_CASE("a move is refused if the save could not be opened after it") {
  Play play = new_wager();
  play.set("credits", "1000000000000");
  play.act({"bet"}, RealDice{{1, 6}});
  CHECK_THROWS_WITH(play.answer("3"), test::says("would not fit in a save") && test::says("'credits'"));
}

}  // namespace starlane
