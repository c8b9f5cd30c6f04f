#include "fixture.hpp"

namespace starlane::five_parsecs {

TEST_CASE_METHOD(Tabletop, "Readying for battle") {
  wait_at(Step::choose_battle);
  SECTION("deployment, objective and enemy, in that order") {
    play("fight opportunity", {}, {"Fog", "Hold the gate", "Drones, invasion threat"});
    CHECK(state.step == Step::battlefield);
    CHECK(state.battle->deployment == "Fog");
    CHECK(state.battle->objective == "Hold the gate");
    CHECK(state.battle->enemy == "Drones");
    CHECK(state.battle->invasion_threat == true);
    move("bench ada bo cy");
    CHECK_THAT(refusal("bench di"), says("somebody"));
  }
  SECTION("a finale has its own objective and a stronger enemy") {
    state.quest = Quest{.finale = true};
    play("fight quest", {}, {"Fog", "Drones"});
    CHECK(state.battle->objective == "Straight-up Fight");
    CHECK_THAT(script->transcript(), says("1 more of them, all Fearless"));
  }
}

TEST_CASE_METHOD(Tabletop, "Battle rounds") {
  fought(Mission::opportunity, false, false);
  wait_at(Step::battlefield);
  play("next");
  move("initiative", {3, 4}, {"2d6"});
  CHECK_THAT(script->transcript(), says("Initiative: 7"));
  for (const Step phase : {Step::reactions, Step::actions, Step::snap_fire, Step::end_phase, Step::reactions}) {
    play("next");
    CHECK(state.step == phase);
  }
  CHECK(state.battle->round == 2);
  move("fell ada");
  move("reactions", {5, 1, 3}, {"d6"});
  CHECK_THAT(script->transcript(), says("1 3 5"));
  move("event", {}, {"The lights fail"});
  CHECK_THAT(script->transcript(), says("The lights fail"));
  play("round");
  move("fled bo");
  CHECK(member("bo").fled_in_round == 3);
}

TEST_CASE_METHOD(Tabletop, "The result") {
  const auto [word, won, held] = GENERATE(table<std::string, bool, bool>(
      {{"won", true, true}, {"won-left", true, false}, {"held", false, true}, {"lost", false, false}}));
  fought(Mission::opportunity, false, false);
  wait_at(Step::battlefield);
  play("result", {}, {word});
  CHECK(state.step == Step::battle_end);
  CHECK(state.battle->won == won);
  CHECK(state.battle->held_field == held);
  move("fled", {}, {"cy", "2"});
  CHECK(member("cy").fled_in_round == 2);
  move("standing cy");
  CHECK(member("cy").fate == Fate::standing);
}

}  // namespace starlane::five_parsecs
