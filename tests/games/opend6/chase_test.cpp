#include "fixture.hpp"
#include "games/opend6/state/invariants.hpp"
#include "support/random_play.hpp"

// The freighter has Move 6, 1D of manoeuvrability, and +2 to piloting for its light load.

namespace starlane::test {
namespace {

Voyager with_ada_and_bo() {
  Voyager crew;
  crew.play("character Ada Okoro piloting=2D dodge=1D+1 character-points=2 fate-points=1");
  crew.play("character Bo piloting=1D+2 gunnery=1D");
  return crew;
}

Voyager chased_by_the_fang() {
  Voyager crew = with_ada_and_bo();
  crew.play("chase Red Fang piloting=1D+2 maneuverability=1D gunnery=1D+9 move=8 behind=20");
  return crew;
}

int difficulty_in(const Voyager& crew, const std::string& move) {
  return crew.view("odds " + move).data["difficulty"].as_int();
}

}  // namespace

TEST_CASE("a player's total takes the place of the dice") {
  const Shot shot = shoot("stunt break speed=high total=14", {});
  CHECK(shot.number("total") == 14);
  CHECK(shot.number("result_points") == -1);
  CHECK(shot.text("control") == "lost");
  CHECK(shoot("check total=14 wild-one highest=5 critical=drop", {}).number("total") == 8);
  CHECK(shoot("board forced total=15 skill=1D+13", {2}).further(0)["total"].as_int() == 15);
  CHECK(shoot("collision total=23", {}).number("damage") == 23);
  CHECK_THAT(shoot("hit 12 hull=3D total=12", {}).transcript, says("The hull takes it"));
  CHECK_THAT(shoot("speed total=9", {}).transcript, says("the total was not used"));
  for (const char* line :
       {"check skill=3D wild-one", "check total=9 highest=3", "check total=9 wild-one critical=drop"})
    CHECK_THROWS_AS(shoot(line, {}), BadInput);
}

TEST_CASE("a wild 1 is put to the GM only in table play") {
  CHECK_THAT(Voyager().play("check skill=3D difficulty=9", {1, 5, 4}), says("Success by 1"));
  Voyager crew = with_ada_and_bo();
  CHECK_THAT(crew.play("check skill=3D difficulty=9", {1, 5, 4}, {"complication"}), says("Success by 1"));
  CHECK_THAT(crew.play("check skill=3D difficulty=9", {1, 5, 4}, {"drop"}), says("Failure by 5"));
  CHECK_THAT(crew.play("check skill=3D difficulty=9 critical=drop", {1, 5, 4}), says("Failure by 5"));
  CHECK_THAT(Voyager().play("check difficulty=9 total=10 wild-one", {}, {"drop", "5"}), says("Failure by 5"));
}

TEST_CASE("characters roll their own skills and spend their own points") {
  Voyager crew = with_ada_and_bo();
  CHECK_THAT(crew.play("check piloting", {2, 3}), says("Ada Okoro rolled 5"));
  CHECK_THAT(crew.play("check piloting by=bo", {2}), says("Bo rolled 4"));
  CHECK_THAT(crew.play("check dodge difficulty=6", {2, 3}, {"yes"}), says("Success by 0"));
  CHECK_THAT(crew.play("check dodge difficulty=6 total=3", {}, {"yes", "8"}), says("Success by 5"));
  CHECK(crew.state.characters.front().points.character == 0);
  CHECK(crew.refusal("check gunnery fate") == "Bo has no Fate Point");
  CHECK(crew.forecast("check dodge fate").cost.at("fate_points") == 1);
  CHECK_THAT(crew.play("check security by=bo", {2, 2, 2}), says("as Bo has none"));
  crew.play("character ada character-points=+4 dodge=none");
  CHECK(crew.state.characters.front().points.character == 4);
  for (const char* move : {"check dodge", "scan by=cy", "character Bo piloting=4", "character Bo fate-points=-1",
                           "character piloting=4D", "ship mov=4", "dismiss Cy"}) {
    INFO(move);
    CHECK_THROWS_AS(crew.refusal(move), BadInput);
  }
  crew.play("dismiss okoro");
  CHECK(crew.state.names() == Words{"Bo"});
}

TEST_CASE("at the table a Character Point is offered only when it could matter") {
  Voyager crew;
  crew.state.crew.points.character = 1;
  crew.play("check skill=1D difficulty=14", {2}, {"no"});
  crew.state.table_play = true;
  // One die adds 7 or more one time in six, and 10 or more one time in twelve.
  crew.play("check skill=1D difficulty=9", {2}, {"no"});
  crew.play("check skill=1D difficulty=12", {2});
  // A course that misses by 10 is refused, and one that misses by 6 is flown.
  crew.play("chart Tonn base-days=4");
  crew.play("jump Tonn course=precalculated total=5", {}, {"no"});
}

TEST_CASE("flight conditions last until they change or the ship leaves") {
  Voyager crew;
  crew.play("speed high crowded total=15");
  CHECK(difficulty_in(crew, "stunt break") == 25);
  CHECK(difficulty_in(crew, "stunt break clear") == 15);
  crew.play("conditions hazardous");
  CHECK(difficulty_in(crew, "stunt break") == 35);
  crew.play("fly moon", {1});
  CHECK(difficulty_in(crew, "stunt break") == 10);
}

TEST_CASE("only a ship alongside can be boarded, and it stays alongside while the ships are joined") {
  Voyager crew = chased_by_the_fang();
  CHECK_THAT(crew.refusal("board airlock total=40"), says("no ship of the chase is alongside"));
  crew.play("chase fang ahead=0");
  crew.play("board airlock total=40");
  crew.play("round");
  CHECK(crew.state.chase->ships.front().range == 0);
}

TEST_CASE("a pilot who is out of control has a try before the round ends") {
  Voyager crew = chased_by_the_fang();
  crew.state.ship.control = opend6::Control::lost;
  CHECK_THAT(crew.refusal("round"), says("stunt regain-control"));
  crew.play("stunt regain-control total=40w critical=complication");
  CHECK_THAT(crew.play("round"), says("Round 2 begins"));
}

TEST_CASE("a round of a chase moves every ship") {
  Voyager crew = chased_by_the_fang();
  const auto fang = [&] { return crew.state.chase->ships.front(); };
  crew.play("round");
  CHECK(fang().range == 18);
  crew.play("speed high total=5");
  crew.play("scan total=20");
  crew.play("chase fang speed=all-out");
  // It misses 10, so it covers half of 32 to the freighter's 12.
  crew.play("round", {5});
  CHECK(fang().out_of_control);
  CHECK(fang().range == 14);
  CHECK(crew.state.clock.seconds() == 10);
  // Ada holds high speed. The Fang needs 15 + 10 to regain control, and cannot pass the ship that it follows.
  crew.play("round total=5", {6, 5, 6, 6, 2});
  CHECK_FALSE(fang().out_of_control);
  CHECK(fang().range == 0);
  CHECK(crew.state.chase->round == 4);
  crew.play("stunt overshoot against=fang total=20", {2, 2});
  crew.play("chase fang speed=cruising");
  crew.play("round");
  CHECK(fang().range == 5);
  crew.play("dismiss fang");
  CHECK_THAT(crew.refusal("round"), says("no chase"));
}

TEST_CASE("the ships of a chase oppose the crew with their own dice") {
  Voyager crew = chased_by_the_fang();
  CHECK_THAT(crew.play("check gunnery against=red total=11", {5, 5}),
             says("Red Fang rolls 12") && says("Failure by 1"));
  CHECK_THAT(crew.play("check gunnery by=fang difficulty=10", {2}), says("Success by 1"));
  CHECK_THAT(crew.play("evade fang total=11", {2}), says("misses"));
  crew.play("chase fang damage=1D+20");
  crew.play("evade fang by=bo total=10", {2, 2, 2, 2, 2, 2, 2}, {"sensors"});
  CHECK(crew.state.ship.damaged(opend6::Part::sensors));
  CHECK_THROWS_AS(crew.refusal("chase Wasp piloting=3D"), BadInput);
  CHECK_THAT(crew.refusal("chase Bo piloting=3D move=4 ahead=3"), says("taken"));
  crew.state.chase->ships.front().dice.erase("piloting");
  CHECK(broken_invariant(crew.state));
}

TEST_CASE("a party that is aboard cannot fail to board") {
  Voyager crew;
  crew.play("board airlock total=15");
  CHECK_THAT(crew.play("board forced"), says("aboard already"));
  crew.play("release party");
  CHECK_THAT(crew.play("board forced total=3"), says("stays shut"));
}

TEST_CASE("the rule text's spellings are accepted, and names are left alone") {
  Voyager crew;
  CHECK_THAT(crew.play("chart Stand By neighboring-region", {1, 1}), says("Stand By") && says("2 weeks"));
  CHECK_THAT(crew.play("plot Stand By course=well-traveled"), says("1 minute"));
  CHECK(difficulty_in(crew, "stunt overshot") == 15);
  crew.play("remark We overshot");
  CHECK(crew.state.here().notes == "We overshot");
}

TEST_CASE("random play of a chase") {
  opend6::State start = chased_by_the_fang().state;
  Game game = opend6::game();
  game.start = [&, load = game.load](const Setting& setting, const Setup& /*setup*/, Referee& referee) {
    referee.record_payment(start.credits, "started", "The chase starts.");
    return load(setting, write_state(start));
  };
  RandomPlay batch{
      .game = game, .setting = [](int n) { return Setting{.seed = std::to_string(n)}; }, .games = 16, .moves = 20};
  const Coverage coverage = play_at_random(batch);
  CHECK(coverage.verbs.contains("round"));
  CHECK(coverage.question_keys.contains("wild_one"));
  batch.games = 2;
  check_reloading(batch);
}

}  // namespace starlane::test
