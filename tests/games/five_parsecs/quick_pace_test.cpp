#include "fixture.hpp"
#include "games/five_parsecs/book/learned_tables.hpp"
#include "games/five_parsecs/views/views.hpp"

// Every row here is made up for the test.

namespace starlane::five_parsecs {
namespace {

struct QuickTabletop : Tabletop {
  QuickTabletop() { state.pace = Pace::quick; }
};

}  // namespace

TEST_CASE_METHOD(QuickTabletop, "A row that is typed with its range is kept") {
  state.dice = {};
  move("lookup exploration bo", {43, 2}, {"41-47 A wager, 1d6 xp, +1 savvy"});
  state = read_state(write_state(state));
  move("lookup exploration bo", {47, 5});
  CHECK(member("bo").xp == 2 + 5);
  CHECK(member("bo").scores[Ability::savvy] == 2);
  SECTION("and one without a range is not") {
    move("lookup exploration", {48}, {"48 credits"});
    move("lookup exploration", {48}, {"48: nothing"});
    move("lookup exploration", {48});
    CHECK(credits() == 58);
  }
  SECTION("a wrong range is refused") {
    CHECK_THROWS_WITH(move("lookup exploration", {50}, {"1-5 nothing"}), says("the roll was 50"));
    CHECK_THROWS_WITH(move("lookup exploration", {50}, {"47-52 nothing"}), says("overlaps your row 41-47"));
  }
  SECTION("it can be removed") {
    move("remove row exploration 44");
    move("lookup exploration", {44}, {"nothing"});
    CHECK(state.rows.empty());
  }
  SECTION("a modifier moves the roll") {
    move("lookup exploration bo -10", {55, 1});
    CHECK(member("bo").xp == 8);
  }
  SECTION("an edited row is checked") {
    state.rows[BookTable::loot]["many"] = "Rope";
    CHECK_THAT(broken_invariant(state).value_or(""), says("not a range"));
  }
}

TEST_CASE_METHOD(QuickTabletop, "An effect in everyday words is applied or refused, and never only noted") {
  state.dice = {};
  move("lookup exploration", {1}, {"1-5 Found a job, gain 5 credits"});
  move("lookup exploration", {6}, {"6-9 Robbed, lose 2 credits"});
  move("record pay 1d6 credits", {4});
  CHECK(credits() == 10 + 5 - 2 - 4);
  CHECK_THROWS_WITH(move("lookup exploration bo", {10}, {"10-12 A fight, 1 turn in sick bay"}), says("', sick-bay 1'"));
  move("lookup exploration bo", {10}, {"10-12 A fight, 1 turn in sick bay, sick-bay 1"});
  CHECK(member("bo").sick_bay == 1);
  move("lookup exploration", {13}, {"13: You see 9 credits on a table, nothing"});
  CHECK(credits() == 9);
}

TEST_CASE_METHOD(QuickTabletop, "Other dice are given once, and the blank table has them") {
  state.dice = {};
  move("lookup trade", {90, 3, 4}, {"2d6", "6-8 Flare Gun range=6"});
  move("lookup trade", {4, 4});
  REQUIRE(state.stash.size() == 2);
  CHECK(state.stash.back().name == "Flare Gun");
  CHECK(state.weapons.at("flare-gun").details[WeaponDetail::range] == "6");
  const std::vector<Table> blanks = blank_tables_for(write_state(state));
  const Table& trade = *std::ranges::find(blanks, "five-parsecs/trade", &Table::name);
  CHECK(trade.dice == "2d6");
  CHECK((trade.rows.front().least == 2 && trade.rows.back().most == 12));
}

TEST_CASE_METHOD(QuickTabletop, "Learned tables play as the kept rows did") {
  state.dice = {};
  move("lookup loot", {1}, {"1-10 Rope, Lamp, 2 credits"});
  move("lookup loot", {11}, {"11-20 nothing"});
  move("lookup campaign-events", {1}, {"1-50 A quiet week"});
  state.book.awards[Award::won] = 7;
  std::vector<Table> files;
  for (const Table& table : learned_tables(write_state(state), setting))
    files.push_back(table_from_node(table_to_node(table), table.name));
  Tabletop other;
  other.setting.rulebook = Rulebook(files);
  other.move("lookup loot", {10});
  other.move("lookup loot", {20});
  other.move("lookup campaign-events", {50});
  CHECK(other.state.stash.size() == 2);
  CHECK(other.credits() == 12);
  other.fought(Mission::opportunity, true, true);
  other.step(Step::experience);
  CHECK(other.member("ada").xp == 7);
}

TEST_CASE_METHOD(QuickTabletop, "A move of a later step passes the steps between") {
  state.ship->debt = Credits{10};
  wait_at(Step::travel);
  play("task train all");
  CHECK(state.step == Step::choose_battle);
  CHECK(credits() == 9);
  CHECK(state.ship->debt.amount() == 11);
  CHECK(member("di").xp == 1);
  play("lie-low");
  play("again", {}, {"nothing", "nothing"});
  CHECK((state.turn == 2 && state.step == Step::choose_battle));
  CHECK(member("di").xp == 2);
}

TEST_CASE_METHOD(QuickTabletop, "An early move gives way to what happens first") {
  wait_at(Step::equipment);
  SECTION("a Rival") {
    state.here().rivals = {"Ants"};
    play("fight opportunity", {1}, {"Fog", "Hold"});
    CHECK(state.battle->mission == Mission::rival);
  }
  SECTION("a Quest") {
    state.rumors = 1;
    play("lie-low", {1});
    CHECK(state.step == Step::choose_battle);
  }
  CHECK(script->told("move_dropped"));
}

TEST_CASE_METHOD(Tabletop, "At the stepwise pace no step is passed") {
  wait_at(Step::travel);
  CHECK_THAT(refusal("task train all"), says("belongs to World 2"));
  wait_at(Step::tasks);
  play("task train all");
  CHECK(state.step == Step::tasks);
  fought(Mission::opportunity, false, false);
  wait_at(Step::battlefield);
  play("result won left fell ada bo knocked-out cy");
  CHECK(state.step == Step::battle_end);
  CHECK((state.battle->won && !state.battle->held_field));
  CHECK((member("bo").fate == Fate::fell && member("cy").fate == Fate::knocked_out));
}

TEST_CASE_METHOD(QuickTabletop, "A further Trade roll is a move, and the fare is asked once") {
  wait_at(Step::travel);
  move("travel Far", {}, {"2"});
  wait_at(Step::travel);
  move("travel Home");
  CHECK(credits() == 6);
  wait_at(Step::equipment);
  member("ada").task = Task::trade;
  move("trade", {}, {"Rope"});
  CHECK(credits() == 3);
  CHECK(member("ada").items.at(0).name == "Rope");
}

TEST_CASE_METHOD(QuickTabletop, "An enemy's numbers and profile show at set-up, and again for a Rival") {
  enter("enemy", "rows: [{text: Ants, numbers: 1d6+2, speed: 5, invasion_threat: yes}, Bees]");
  fought(Mission::opportunity, false, false);
  step(Step::enemy, {1, 3});
  CHECK_THAT(to_text(situation_of(state)), says("5, on 1d6+2") && says("speed 5"));
  fought(Mission::rival, false, false).enemy = "Ants";
  step(Step::enemy, {6});
  CHECK_THAT(to_text(situation_of(state)), says("8, on 1d6+2") && says("speed 5"));
  CHECK(state.battle->invasion_threat == true);
}

TEST_CASE_METHOD(Tabletop, "A reminder comes back on its turn") {
  move("remind in 2 Pay Osk, or else");
  move("record remind 1 Feed the cat");
  step(Step::galactic_war);
  CHECK_THAT(script->transcript(), says("Reminder: Feed the cat") && !says("Osk"));
  step(Step::galactic_war);
  CHECK_THAT(to_text(situation_of(state)), says("Reminder: Pay Osk, or else") && !says("cat"));
}

}  // namespace starlane::five_parsecs
