#include "fixture.hpp"
#include "games/five_parsecs/book/wanted_tables.hpp"
#include "games/five_parsecs/views/views.hpp"

// Every row here is made up for the test.

namespace starlane::five_parsecs {

TEST_CASE("Effects as players type them") {
  const auto [typed, read] = GENERATE(table<std::string, std::string>({{"3 credits", "3 credits"},
                                                                       {"Credit +3", "+3 credits"},
                                                                       {"−2 Credits", "-2 credits"},
                                                                       {"1d6 credits", "1d6 credits"},
                                                                       {"rumour", "1 rumor"},
                                                                       {"2 Rumors", "2 rumor"},
                                                                       {"Sick Bay 2", "2 sick-bay"},
                                                                       {"item No. 9", "item No. 9"},
                                                                       {"ship lost", "ship-lost"},
                                                                       {"xp", "xp"}}));
  const Outcome outcome = parse_outcome(typed);
  REQUIRE(outcome.effects.size() == 1);
  CHECK(to_string(outcome.effects[0]) == read);
  CHECK(Effect::from_node(outcome.effects[0].to_node()) == outcome.effects[0]);
}

TEST_CASE("Words that are no effect stay words, and slips are caught") {
  CHECK(parse_outcome("hull patch, 2 flares, dead end").words == Words{"hull patch", "2 flares", "dead end"});
  CHECK_THROWS_WITH(parse_outcome("3 credist"), says("3 credits"));
  CHECK_THROWS_WITH(parse_outcome("99999999999 credits"), says("too much"));
}

TEST_CASE_METHOD(Tabletop, "With no table, the dice are rolled and the player is asked") {
  state.dice = {};
  move("lookup trade", {47}, {"d100", "credits", "2"});
  CHECK_THAT(script->questions[1].prompt, says("Look up 47 under Trade"));
  move("lookup trade", {5}, {"nothing"});
  CHECK(credits() == 12);
  CHECK_THROWS_WITH(move("lookup loot", {}, {"lots"}), says("not dice"));
}

TEST_CASE_METHOD(Tabletop, "A player's table carries its effects") {
  enter("exploration", R"(
dice: d6
rows:
  - {roll: 1, text: Test one, credits: 1d6, XP: 2.0, rumors: yes, item: [Rope, Lamp], sick_bay: 1, page: 80}
  - {roll: 2, text: Test two}
  - {roll: 3, text: Test three, credits: lots}
  - {roll: 4, text: ""}
)");
  SECTION("with no question") {
    move("lookup exploration bo", {1, 4});
    CHECK(credits() == 14);
    CHECK(member("bo").xp == 2);
    CHECK(member("bo").items.size() == 2);
    CHECK(member("bo").sick_bay == 1);
    CHECK(state.rumors == 1);
    move("lookup exploration bo", {2});
  }
  SECTION("a faulty, blank or missing row falls back on asking") {
    const int face = GENERATE(3, 4, 5);
    move("lookup exploration", {face}, {"1 credit"});
    CHECK(credits() == 11);
    CHECK(script->told("faulty_row") == (face == 3));
    CHECK_THAT(to_text(tables_view(state, setting, {}).page, {.width = 200}),
               says("mine.yaml:6: credits must be a number or dice"));
  }
}

TEST_CASE_METHOD(Tabletop, "Rolls within a row") {
  enter("gear", "rows: [Rope, {text: A purse, credits: 3}]");
  enter("trade", R"(
rows:
  - {text: Two things, item: '{{2x five-parsecs/gear}}'}
  - {text: 'You find {{five-parsecs/gear}}'}
  - {text: Lost, item: '{{nowhere}}'}
  - {text: Slip, credtis: 2, score: speed +1}
)");
  SECTION("a table in an effect column is rolled") {
    move("lookup trade", {1, 1, 1});
    REQUIRE(state.stash.size() == 2);
    CHECK(state.stash.back().name == "Rope");
  }
  SECTION("a nested row keeps its effects") {
    move("lookup trade", {2, 2});
    CHECK(credits() == 13);
  }
  SECTION("a missing table is a fault") {
    move("lookup trade", {3}, {"nothing"});
    CHECK(script->told("faulty_row"));
    CHECK(state.stash.empty());
  }
  SECTION("an unknown column is reported") {
    move("lookup trade ada", {4});
    CHECK_THAT(script->transcript(), says("did you mean 'credits'"));
    CHECK_THAT(to_text(tables_view(state, setting, {}).page, {.width = 200}), says("'credtis' is no effect"));
    CHECK(member("ada").scores[Ability::speed] == 1);
  }
  SECTION("a modifier past the end gives the last row") {
    move("lookup gear +5", {1});
    CHECK(credits() == 13);
  }
}

TEST_CASE_METHOD(Tabletop, "A roll's own name is not offered, but is still accepted") {
  state.dice.tables[BookTable::enemy] = "d100";
  fought(Mission::opportunity, false, false);
  step(Step::enemy, {31}, {GENERATE("unnamed", "enemy-31")});
  CHECK(script->questions.at(0).options.at(0).key == "unnamed");
  CHECK(state.battle->enemy == "Enemy 31");
}

TEST_CASE_METHOD(Tabletop, "Words at Trade are only a note at the stepwise pace, and the player is told so") {
  move("lookup trade", {}, {"Rope"});
  CHECK_THAT(script->transcript(), says("record item Rope"));
}

TEST_CASE_METHOD(Tabletop, "A table of bare text") {
  enter("trade", "rows: [Test one, 2 credits]");
  enter("loot", "rows: ['Rope, frayed', rumor]");
  move("lookup trade", {1}, {"1 credit"});
  move("lookup trade", {2});
  move("lookup loot", {1});
  move("lookup loot", {2});
  CHECK(credits() == 13);
  CHECK(state.stash.at(0).name == "Rope, frayed");
  CHECK(state.rumors == 1);
}

TEST_CASE_METHOD(Tabletop, "A job and a battle from the player's tables") {
  enter("patron", "rows: [One, Two]");
  enter("time-frame", "rows: [{text: Soon, turns: 2}, Whenever]");
  enter("danger-pay", "rows: [+2 credits, +4 credits]");
  enter("benefits", "rows: [{text: Loyal, persistent: yes}, Plain]");
  enter("hazards", "rows: [One, Two]");
  enter("conditions", "rows: [{text: Once, one_time: yes}, Plain]");
  enter("enemy", "rows: [{text: Ants, invasion_threat: yes}, Bees]");
  state.new_offers = 1;
  step(Step::job_offers, {2, 1, 2, 1, 1, 1});
  const Job job = state.jobs.at(0);
  CHECK(job.patron.name == "Two");
  CHECK(job.last_turn == 2);
  CHECK(job.danger_pay.amount() == 4);
  CHECK((job.patron.persistent && job.one_time));

  const int face = GENERATE(1, 2);
  fought(Mission::job, true, true);
  step(Step::enemy, {face});
  CHECK(state.battle->invasion_threat == (face == 1));
}

TEST_CASE_METHOD(Tabletop, "Costs from the player's tables") {
  enter("xp-awards", "rows: [{id: casualty, xp: 10}, {text: Won, xp: 30}]");
  enter("upgrades", "rows: [{text: Combat Skill, cost: 11, limit: 1}, {id: speed, cost: 2}]");
  enter("courses", "rows: [{text: Fine Cooking, cost: 4}, {text: Dancing, cost: 50}]");
  fought(Mission::opportunity, true, true);
  step(Step::experience);
  move("upgrade ada combat");
  CHECK_THAT(refusal("upgrade ada combat"), says("no higher than 1"));
  wait_at(Step::training);
  move("apply ada", {6, 6}, {"fine-cooking", "4"});
  CHECK(member("ada").xp == 30 - 11 - 4);
}

TEST_CASE_METHOD(Tabletop, "Blank tables hold nothing, and change nothing") {
  for (const Table& table : wanted_tables()) CHECK(table_from_node(table_to_node(table), table.name).is_blank());
  setting.rulebook = Rulebook(wanted_tables());
  move("lookup loot", {}, {"Rope"});
  fought(Mission::opportunity, true, true);
  step(Step::experience, {}, {"7"});
  CHECK(member("di").xp == 7);
}

}  // namespace starlane::five_parsecs
