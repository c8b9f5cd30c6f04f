#include "fixture.hpp"

namespace starlane::five_parsecs {

struct AtTasks : Tabletop {
  AtTasks() { wait_at(Step::tasks); }
  int offers() const { return state.this_turn.choice_of_jobs ? 2 : state.new_offers; }
};

TEST_CASE_METHOD(AtTasks, "Assigning tasks") {
  member("di").sick_bay = 1;
  CHECK_THAT(refusal("task train di"), says("Sick Bay"));
  CHECK_THAT(refusal("task track"), says("no Rivals"));
  CHECK_THAT(refusal("task repair"), says("nothing is broken"));
  move("task explore");
  move("task cy trade");
  move("task train rest");
  CHECK(member("ada").task == Task::explore);
  CHECK(member("bo").task == Task::train);
  CHECK(member("cy").task == Task::trade);
  CHECK_FALSE(member("di").task);

  step(Step::character_event, {}, {"nothing"});
  CHECK_FALSE(member("cy").task);
  wait_at(Step::tasks);
  move("again");
  CHECK(member("cy").task == Task::trade);
}

TEST_CASE_METHOD(AtTasks, "Task: find a Patron") {
  state.here().patrons = {{"Mayor", false}};
  move("task patron ada bo");
  SECTION("lookers and old Patrons add to the die") {
    const auto [face, found] = GENERATE(table<int, int>({{1, 0}, {2, 1}}));
    move("next", {face}, {"0"});
    CHECK(offers() == found);
  }
  SECTION("six finds two, and leaves nothing to buy") {
    move("next", {3});
    CHECK(offers() == 2);
  }
  SECTION("credits are spent after the roll") {
    move("next", {1}, {"2"});
    CHECK_THAT(script->questions[0].prompt, says("You have 4"));
    CHECK(offers() == 2);
    CHECK(credits() == 8);
  }
}

TEST_CASE_METHOD(AtTasks, "Task: train") {
  move("task train ada");
  move("next");
  CHECK(member("ada").xp == 1);
  CHECK(member("bo").xp == 0);
}

TEST_CASE_METHOD(AtTasks, "Task: trade") {
  SECTION("a roll each, and more at 3 credits while they last") {
    state.credits = Credits{7};
    move("task trade ada bo");
    move("next", {}, {"item Rope", "nothing", "yes", "rumor", "yes", "nothing"});
    CHECK(credits() == 1);
    CHECK(member("ada").items.size() == 1);
    CHECK(state.rumors == 1);
  }
  SECTION("no extra rolls without a trader") {
    move("next");
    CHECK(script->questions.empty());
  }
}

TEST_CASE_METHOD(AtTasks, "Task: recruit") {
  move("task recruit ada bo cy");
  move("next", {}, {"Eve Marsh engineer savvy=2", "Ada Two"});
  CHECK(state.crew_size() == 6);
  CHECK(member("eve").origin == Origin::engineer);
  CHECK(member("eve").scores[Ability::savvy] == 2);
  CHECK(member("ada-two").name == "Ada Two");
  wait_at(Step::tasks);
  CHECK_THAT(refusal("task recruit di"), says("crew of 6"));
}

TEST_CASE_METHOD(AtTasks, "Task: explore") {
  move("task explore ada bo");
  move("next", {}, {"2 xp", "sick-bay 2, -3 credits"});
  CHECK(member("ada").xp == 2);
  CHECK(member("bo").sick_bay == 2);
  CHECK(credits() == 7);
}

TEST_CASE_METHOD(AtTasks, "Task: track") {
  const auto [face, spent, located] =
      GENERATE(table<int, int, bool>({{3, 0, false}, {4, 0, true}, {2, 2, true}, {1, 2, false}}));
  state.here().rivals = {"Raiders", "Thieves"};
  move("task track ada bo");
  move("next", {face}, {std::to_string(spent)});
  CHECK(credits() == 10 - spent);
  if (spent > 0) CHECK(script->events.front().kind == "bonus_bought");
  wait_at(Step::choose_battle);
  CHECK(refusal("fight rival thieves").empty() == located);
}

TEST_CASE_METHOD(AtTasks, "Task: repair kit") {
  state.stash = {{"Lamp", true}};
  member("ada").scores[Ability::savvy] = 1;
  move("task repair ada");
  SECTION("Savvy, an Engineer and spare parts each add") {
    const auto [engineer, spent, face, mended] = GENERATE(table<bool, int, int, bool>(
        {{false, 0, 4, false}, {false, 0, 5, true}, {true, 0, 4, true}, {true, 1, 2, false}, {true, 2, 2, true}}));
    if (engineer) member("ada").origin = Origin::engineer;
    move("next", {face}, {std::to_string(spent)});
    CHECK(state.stash.at(0).broken != mended);
    CHECK(credits() == 10 - spent);
    if (spent > 0) CHECK(script->events.front().kind == "bonus_bought");
  }
  SECTION("a natural 1 ruins it, whatever the bonus") {
    member("ada").scores[Ability::savvy] = 5;
    move("next", {1});
    CHECK(state.stash.empty());
  }
}

TEST_CASE_METHOD(AtTasks, "Task: decoy") {
  state.here().rivals = {"Raiders", "Thieves", "Cultists"};
  move("task decoy ada bo");
  step(Step::rivals, {2});
  CHECK_FALSE(state.battle);
  step(Step::rivals, {1});
  CHECK(state.battle);
}

}  // namespace starlane::five_parsecs
