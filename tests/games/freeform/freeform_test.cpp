#include "document/read.hpp"
#include "engine/play.hpp"
#include "engine/story/campaign_map.hpp"
#include "games/freeform/game.hpp"
#include "generators/region.hpp"
#include "sector/sector_file.hpp"
#include "support/catch.hpp"
#include "support/random_play.hpp"

namespace starlane::freeform {
namespace {

/// One column, so that distances are differences of rows: a cluster of four, and two more far down the next subsector.
constexpr std::string_view column_of_systems = R"(
sectors: [{name: Cassian, code: CAS-01, subsectors: AE}]
systems:
  - {id: OUT-CAS-A0101, name: Alder, sep: 12T5S2H-4H}
  - {id: OUT-CAS-A0102, name: Birch, sep: 21I3E1R-2B}
  - {id: OUT-CAS-A0103, name: Cedar, sep: 21I3E1R-2B}
  - {id: OUT-CAS-A0106, name: Dogwood, sep: 21I3E1R-2B}
  - {id: OUT-CAS-E0105, name: Elm, sep: 21I3E1R-2B}
  - {id: OUT-CAS-E0109, name: Fir, sep: 21I3E1R-2B, hidden: true}
routes: []
)";

Play play_in_the_column() {
  Outcome opening;
  return {game(),
          {.seed = "1",
           .region = region_from_node(read_yaml(column_of_systems, {})),
           .setup = {{"name", {"Vex"}}, {"start", {"Alder"}}}},
          opening};
}

std::string charted_names(const Play& play) {
  Words names;
  for (const System& system : crew_map(play.setting(), play.campaign()).systems) names.push_back(system.name);
  return joined(names);
}

bool has_twist(const Outcome& outcome) { return outcome.events.back().kind == "twist"; }

}  // namespace

TEST_CASE("travel charts the three nearest systems, and always leaves a way on") {
  Play play = play_in_the_column();
  CHECK(charted_names(play) == "Alder Birch Cedar Dogwood");
  play.act({"travel", "birch"});
  play.act({"travel", "cedar"});
  CHECK(charted_names(play) == "Alder Birch Cedar Dogwood");
  play.act({"travel", "dogwood"});
  CHECK(charted_names(play) == "Alder Birch Cedar Dogwood Elm");
  play.undo();
  CHECK(charted_names(play) == "Alder Birch Cedar Dogwood");
}

TEST_CASE("an uncharted system can be reached by its id alone, and a hidden one not at all") {
  Play play = play_in_the_column();
  CHECK_THROWS_AS(play.act({"travel", "Elm"}), BadInput);
  CHECK_THROWS_AS(play.act({"travel", "E0109"}), Error);
  CHECK_THROWS_AS(play.act({"travel", "alder"}), Refused);
  CHECK(play.judge({"travel", "E0105"}).warning == "That is off your charts.");
  play.act({"travel", "E0105"});
  CHECK(play.campaign().scene() == "Scene 2, Elm");
  CHECK_THAT(charted_names(play), !test::says("Fir"));
}

TEST_CASE("a scene has a twist on as many faces of a d6 as the player sets") {
  const int twists = GENERATE(1, 2, 6);
  Play play = play_in_the_column();
  if (twists != 2) play.set("twists", std::to_string(twists));
  for (int face = 1; face <= 6; ++face)
    CHECK(has_twist(play.act({"scene"}, RealDice{{face, 5, 1}})) == (face <= twists));
  CHECK_THROWS_AS(play.set("twists", "7"), BadInput);
}

TEST_CASE("a twist brings back a person who was left far behind, and an open thread, which can be kept") {
  Play play = play_in_the_column();
  play.change_story({EntryEdit{StoryKind::person, "Ines", {}}});
  play.change_story({EntryEdit{StoryKind::thread, "The convoy", {}}});
  play.act({"travel", "E0105"}, RealDice{{6}});
  CHECK(play.act({"scene"}, RealDice{{1, 1, 2}}).events.back().text == "Ines sends a message with half of it missing.");
  CHECK(play.act({"scene"}, RealDice{{1, 3, 2}}).events.back().text == "A witness changes their story (The convoy).");
  CHECK(play.change_story({KeepRolled{}}).events.back().text == "A thread opens: A witness changes their story.");
}

TEST_CASE("a scene has begun while its real die is asked for") {
  Play play = play_in_the_column();
  play.act({"scene", "The", "handover"}, RealDice{});
  REQUIRE(play.question());
  CHECK(read_journal(play.save().journal).back().scene == "Scene 2, Alder: The handover");
  CHECK(!has_twist(play.answer("3")));
}

TEST_CASE("freeform passes random play, with a map and without") {
  const auto region = std::make_shared<const Region>(generate_region({.seed = "1", .subsectors = 1}, {}));
  test::RandomPlay batch{
      .game = game(),
      .setting = [&](int number) { return Setting{number % 2 == 0 ? region : nullptr, {}, std::to_string(number)}; },
      .games = 8,
      .moves = 30};
  const test::Coverage coverage = test::play_at_random(batch);
  CHECK(coverage.verbs == std::set<std::string>{"scene", "travel"});
  CHECK(coverage.event_kinds.contains("twist"));
  batch.games = 2;
  test::check_reloading(batch);
}

}  // namespace starlane::freeform
