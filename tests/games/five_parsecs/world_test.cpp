#include "fixture.hpp"

namespace starlane::five_parsecs {

TEST_CASE_METHOD(Tabletop, "Fleeing an invasion") {
  state.here().war = War::invaded;
  state.flight = Flight::must_flee;
  SECTION("a crew that gets away must travel") {
    step(Step::flee_invasion, {}, {"nothing"});
    step(Step::travel);
    CHECK_THAT(refusal("next"), says("must 'travel'"));
    move("travel Haven", {}, {"0"});
    CHECK(state.flight == Flight::none);
    wait_at(Step::travel);
    CHECK_THAT(plan_move(state, setting, {"travel", "home"}).verdict.warning, says("invaded"));
  }
  SECTION("a crew that is caught fights at once, and leaves a turn later") {
    step(Step::flee_invasion, {}, {"caught"});
    CHECK(state.step == Step::deployment);
    CHECK(state.battle->mission == Mission::invasion);
    state.battle.reset();
    step(Step::flee_invasion);
    CHECK(state.flight == Flight::escaped);
  }
}

TEST_CASE_METHOD(Tabletop, "Travel") {
  state.here().patrons = {{"Mayor", false}, {"Guild", true}};
  state.here().rivals = {"Raiders"};
  state.jobs = {{.number = 1, .patron = {"Mayor", false}}, {.number = 2, .patron = {"Guild", true}}};
  wait_at(Step::travel);
  SECTION("staying skips the event and the arrival") {
    move("next");
    CHECK(state.step == Step::upkeep);
  }
  SECTION("only Persistent Patrons come along") {
    play("travel New Haven", {}, {"4", "hull -3", "Dusty"});
    CHECK(state.here().name == "New Haven");
    CHECK(state.here().notes == "Dusty");
    CHECK(credits() == 10 - 4 - 1);
    CHECK(state.ship->damage == 3 - 1);
    REQUIRE(state.here().patrons.size() == 1);
    CHECK(state.here().patrons[0].name == "Guild");
    CHECK(state.here().rivals.empty());
    REQUIRE(state.jobs.size() == 1);
    CHECK(state.jobs[0].number == 2);

    wait_at(Step::travel);
    play("travel home", {}, {"4", "nothing"});
    CHECK(script->questions[0].options[0].key == "4");
    CHECK(state.here().patrons.size() == 2);
    CHECK(state.here().rivals == Words{"Raiders"});
  }
  SECTION("an empty purse is not passed over in silence") {
    state.credits = Credits{0};
    move("travel Haven");
    CHECK(script->told("no_fare"));
  }
  SECTION("passengers have no starship event") {
    state.ship.reset();
    move("travel Haven", {}, {"2"});
    CHECK(state.step == Step::arrival);
  }
}

TEST_CASE_METHOD(Tabletop, "Upkeep") {
  const auto [size, cost] = GENERATE(table<int, int>({{3, 0}, {4, 1}, {6, 1}, {7, 2}, {9, 4}}));
  state.crew.clear();
  for (int number = 0; number < size; ++number) state.crew.push_back({.id = formatted("m{}", number), .name = "M"});
  step(Step::upkeep);
  CHECK(credits() == 10 - cost);
}

TEST_CASE_METHOD(Tabletop, "Upkeep that cannot be paid") {
  state.credits = Credits{0};
  step(Step::upkeep);
  CHECK(credits() == 0);
  CHECK(script->told("short"));
}

TEST_CASE_METHOD(Tabletop, "Ship debt") {
  const auto [owed, paid, after] = GENERATE(table<int, int, int>({{30, 0, 31}, {31, 0, 33}, {31, 1, 31}, {5, 5, 0}}));
  state.ship->debt = Credits{owed};
  step(Step::upkeep);
  CHECK_FALSE(refusal("pay 10").empty());
  if (paid > 0) move(formatted("pay {}", paid));
  move("next");
  CHECK(state.ship->debt.amount() == after);
  CHECK(credits() == 9 - paid);
}

TEST_CASE_METHOD(Tabletop, "Ship repairs") {
  state.ship->damage = 5;
  step(Step::upkeep);
  CHECK(state.ship->damage == 4);
  CHECK_THAT(refusal("repair 5"), says("4 outstanding"));
  move("repair", {}, {"3"});
  CHECK(state.ship->damage == 1);
  CHECK(credits() == 6);
}

TEST_CASE_METHOD(Tabletop, "Medical care") {
  member("bo").origin = GENERATE(Origin::other, Origin::bot);
  member("bo").sick_bay = 3;
  step(Step::upkeep);
  move("heal bo");
  move("heal Bo");
  CHECK(member("bo").sick_bay == 1);
  CHECK(credits() == 1);
  CHECK_THAT(refusal("heal bo"), says("costs 4"));
  CHECK_THAT(refusal("heal ada"), says("not in Sick Bay"));
}

TEST_CASE_METHOD(Tabletop, "Job offers") {
  state.turn = 4;
  SECTION("each detail is kept") {
    state.new_offers = 1;
    step(Step::job_offers, {}, {"Rival Foods", "2", "3", "rumor, persistent", "Ice", "one-time"});
    const Job job = state.jobs.at(0);
    CHECK(job.patron.name == "Rival Foods");
    CHECK(job.patron.persistent);
    CHECK(job.last_turn == 5);
    CHECK(job.danger_pay.amount() == 3);
    CHECK(job.one_time);
    CHECK(job.terms == Words{"Hazards: Ice"});
    CHECK(state.rumors == 0);

    step(Step::character_event, {}, {"nothing"});
    CHECK(state.jobs.size() == 1);
    step(Step::character_event, {}, {"nothing"});
    CHECK(state.jobs.empty());
  }
  SECTION("taking one of two withdraws the other") {
    state.this_turn.choice_of_jobs = true;
    step(Step::job_offers, {},
         {"A", "0", "1", "nothing", "nothing", "nothing", "B", "0", "2", "nothing", "nothing", "nothing"});
    wait_at(Step::choose_battle);
    move("fight job 2");
    CHECK(state.battle->job->patron.name == "B");
    CHECK(state.jobs.empty());
  }
}

TEST_CASE_METHOD(Tabletop, "Equipment and the Stash") {
  state.stash = {{"Rope"}, {"Rope"}, {"Lamp"}, {"Flare", false, true}, {"Flare", false, true}, {"Old Map"}};
  member("ada").items = {{"Knife"}, {"Flare", false, true}};
  wait_at(Step::equipment);
  SECTION("items move between the crew and the Stash") {
    move("give old map to bo");
    move("give knife bo");
    move("give", {}, {"ada.flare", "stash"});
    CHECK(member("bo").items.size() == 2);
    CHECK(member("ada").items.empty());
    CHECK(state.stash.size() == 6);
  }
  SECTION("without a ship it has five places, and like consumables share one") {
    state.ship.reset();
    CHECK_THAT(refusal("give knife stash"), says("only 5"));
    move("give flare stash from ada");
    move("record item Tent", {}, {"cy"});
    CHECK(member("cy").items.size() == 1);
    CHECK(state.stash.size() == 7);
  }
  SECTION("a crew that loses its ship must thin it out") {
    move("give knife stash");
    move("record ship-lost");
    CHECK_THAT(refusal("next"), says("5 items"));
    move("remove item rope");
    CHECK(refusal("next").empty());
  }
}

TEST_CASE_METHOD(Tabletop, "Rumors") {
  state.rumors = 3;
  step(Step::rumors, {4});
  CHECK_FALSE(state.quest);
  step(Step::rumors, {3});
  REQUIRE(state.quest);
  CHECK(state.rumors == 0);
  move("record 2 rumors");
  CHECK(state.quest->rumors == 2);
  CHECK(state.rumors == 0);
  state.rumors = 6;
  step(Step::rumors);
  wait_at(Step::choose_battle);
  CHECK(refusal("fight quest").empty());
}

TEST_CASE_METHOD(Tabletop, "Check for Rivals") {
  state.here().rivals = {"Raiders", "Thieves"};
  step(Step::rivals, {3});
  CHECK(state.step == Step::choose_battle);
  step(Step::rivals, {2});
  CHECK(state.battle->mission == Mission::rival);
  CHECK(state.step == Step::deployment);
}

TEST_CASE_METHOD(Tabletop, "Choosing the battle") {
  member("di").sick_bay = 1;
  wait_at(Step::choose_battle);
  for (const char* words : {"next", "fight job", "fight quest", "fight rival", "fight invasion"})
    CHECK_FALSE(refusal(words).empty());
  CHECK_THAT(refusal("buy blade"), says("Post-battle 11"));
  SECTION("those in Sick Bay stay out") {
    move("fight opportunity");
    CHECK(member("di").fate == Fate::benched);
  }
  SECTION("lying low goes on to recovery") {
    move("lie-low");
    CHECK(state.step == Step::injuries);
  }
}

}  // namespace starlane::five_parsecs
