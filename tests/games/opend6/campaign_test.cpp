#include "fixture.hpp"
#include "games/opend6/state/invariants.hpp"
#include "support/random_play.hpp"

namespace starlane::test {

using opend6::days;
using opend6::hours;
using opend6::Part;
using opend6::Request;
using opend6::Scope;
using opend6::Service;
using opend6::Skill;

namespace {

/// Navigation that a face of 2 brings to this many result points.
std::string navigating_by(int points) { return formatted(" course=precalculated skill=1D+{}", 13 + points); }

Voyager bound_for_tonn() {
  Voyager crew;
  crew.play("chart Tonn base-days=4");
  crew.play("jump tonn" + navigating_by(0), {2});
  return crew;
}

RandomPlay opend6_batch(int games, int moves) {
  return {
      .game = opend6::game(),
      .setting =
          [](int n) { return Setting{.region = n % 2 == 0 ? small_region() : nullptr, .seed = std::to_string(n)}; },
      .setup = [](int n) { return Setup{{"ship", {Words{"freighter", "scout", "fighter", "cruiser"}[n / 2 % 4]}}}; },
      .games = games,
      .moves = moves,
      .idle_verbs = {"wait", "check", "dark-side", "damage", "hit", "collision", "initiative"}};
}

}  // namespace

TEST_CASE("a travel time is rolled once and holds both ways") {
  Voyager crew;
  crew.play("chart Tonn same-region", {2, 3});
  CHECK_THAT(crew.refusal("chart Tonn"), says("already 5 days"));
  crew.play("jump Tonn" + navigating_by(0), {2});
  CHECK(crew.state.time_to_go() == days(10));
  crew.play("arrive");
  CHECK(crew.state.location == "tonn");
  CHECK_THAT(crew.refusal("stunt dock"), says("'fly orbit' first"));
  crew.play("jump Home" + navigating_by(0), {2});
  CHECK(crew.state.time_to_go() == days(10));
  CHECK(crew.state.gazetteer.size() == 1);
}

TEST_CASE("the book's sample gazetteer prints as a matrix") {
  Voyager crew(nullptr, {{"start", {"Ara"}}});
  for (const char* move : {"Cam base-days=3", "Gar base-days=14", "Ton base-days=90", "Kul from=Cam base-days=28",
                           "Ton from=Kul base-days=6"}) {
    crew.play(std::string("chart ") + move);
  }
  const Report gazetteer = crew.view("gazetteer");
  Words lines;
  for (const Spans& row : std::get<Page::Grid>(gazetteer.page.blocks().front()).rows) {
    Words cells;
    for (const Span& cell : row) cells.push_back(cell.text);
    lines.push_back(joined(cells, "|"));
  }
  CHECK(lines == Words{"Ara||3 days|2 weeks|?|3 months", "Cam|3 days||?|4 weeks|?", "Gar|2 weeks|?||?|?",
                       "Kul|?|4 weeks|?||6 days", "Ton|3 months|?|?|6 days|"});
}

TEST_CASE("a campaign on a sector reads the map") {
  Voyager crew(small_region(), {});
  CHECK(crew.state.here().name == "Alpha");
  crew.play("chart gamma", {4});
  crew.play("chart New Delta", {4});
  crew.play("chart Ember", {4, 1});
  crew.play("chart Far", {4, 4});
  crew.play("chart Yonder distant-region", {1, 1});
  crew.play("chart Yonder from=Far", {1, 2});
  std::vector<opend6::Duration> times;
  for (const auto& passage : crew.state.gazetteer) times.push_back(passage.base);
  CHECK(times == std::vector{days(2), days(4), days(5), days(8), days(60), days(90)});
  CHECK_THROWS_AS(crew.refusal("jump Secret"), BadInput);

  crew.play("jump Gamma" + navigating_by(-3), {2});
  CHECK(crew.state.name_of(crew.state.voyage->to) == "Beta");
}

TEST_CASE("the planet log decides the calculation time") {
  Voyager crew;
  crew.play("chart Tonn base-days=4");
  CHECK_THAT(crew.play("jump tonn skill=1D", {3, 4, 2}), says("(first-time) takes 7 hours"));
  CHECK_FALSE(crew.state.voyage);
  crew.play("astrography tonn skill=1D+13", {2});
  CHECK_THAT(crew.play("plot tonn"), says("(uncertain) takes 30 minutes"));
  CHECK_THAT(crew.play("jump tonn skill=1D", {2}), says("(precalculated) takes 1 minute"));
  CHECK_THAT(crew.play("jump tonn skill=1D", {2}), says("(uncertain)"));
}

TEST_CASE("a cut-out needs a repair and a day's plotting") {
  Voyager crew;
  crew.play("chart Tonn base-days=4");
  crew.play("jump tonn" + navigating_by(-5), {2});
  CHECK(crew.state.adrift());
  CHECK_THAT(crew.refusal("jump tonn"), says("off line"));
  CHECK_THAT(crew.refusal("fly surface"), says("adrift"));
  crew.play("repair interstellar-drive skill=1D+13", {2});
  CHECK_THAT(crew.play("jump tonn skill=1D+13", {2}), says("(lost) takes 1 day"));
  CHECK(crew.state.time_to_go() == days(4));
}

TEST_CASE("raiders stop a jump, and the ship can turn back") {
  Voyager crew = bound_for_tonn();
  crew.play("wait 96");
  crew.play("intercept disengage skill=1D+20", {2, 2});
  crew.play("repair interstellar-drive skill=1D+13", {2});
  crew.play("jump home skill=1D+13", {2});
  CHECK(crew.state.time_to_go() == days(6));
}

TEST_CASE("repairs and downtime during a jump") {
  Voyager crew = bound_for_tonn();
  crew.play("damage thrusters");
  crew.play("damage sensors");
  CHECK_THAT(crew.refusal("repair thrusters"), says("during a jump"));
  CHECK_THAT(crew.refusal("scan"), says("in a jump"));
  crew.play("downtime", {2}, {"yes"});
  CHECK(crew.state.crew.points.character == 1);
  crew.play("repair sensors skill=1D+13", {2});
  CHECK_FALSE(crew.state.ship.damaged(Part::sensors));
  CHECK(crew.state.time_to_go() == days(7) - hours(8));
  crew.play("wait 9999");
  crew.play("damage sensors");
  CHECK_THAT(crew.refusal("repair sensors"), says("not that much time"));
}

TEST_CASE("damage tells on the ship") {
  Voyager crew;
  crew.play("chart Tonn base-days=4");
  crew.play("damage nav-computer");
  CHECK(crew.view("odds jump tonn").data["difficulty"].as_int() == 45);
  crew.play("damage power-plant steps=2");
  CHECK_THAT(crew.refusal("speed high"), says("no more than cruising"));
  crew.play("jump tonn" + navigating_by(30), {2});
  CHECK(crew.state.time_to_go() == days(16));
}

TEST_CASE("the crew's points are spent") {
  Voyager crew;
  crew.state.crew.points.character = 5;
  crew.play("check skill=1D difficulty=8", {2, 3, 4}, {"yes", "yes"});
  CHECK(crew.state.crew.points.character == 3);
  crew.play("check skill=1D fate character-points=3", {2, 2, 2, 2, 2});
  CHECK_THAT(crew.refusal("check piloting fate"), says("no Fate Point"));
  CHECK_THAT(crew.refusal("scan character-points=1"), says("0 Character Points"));
}

TEST_CASE("a port's prices are rolled once, and a dark ship is remembered") {
  Voyager crew;
  crew.play("countermeasure identifier-off");
  crew.play("fly surface", {3});
  CHECK(crew.state.notorious);
  crew.play("port", {1, 2, 3, 6, 6, 6, 1, 6, 2, 2, 1});
  crew.play("port");
  crew.play("pay fees");
  CHECK(crew.state.credits == Credits{9'400});
  crew.play("remark Cheap noodles");
  CHECK(crew.view("planets home").data["systems"].items().front()["notes"].as_text() == "Cheap noodles");
  crew.play("damage airlock");
  crew.play("refit airlock", {1, 1, 2}, {"yes"});
  CHECK(crew.state.credits == Credits{9'000});
}

TEST_CASE("too many actions are refused before any die is thrown") {
  Voyager crew;
  crew.state.crew.skills[Skill::sensors] = {3, 0};
  CHECK(crew.refusal("scan actions=3").empty());
  CHECK_THAT(crew.refusal("scan actions=4"), says("4 actions leave no dice"));
  CHECK(crew.refusal("scan actions=4 skill=4D").empty());
  crew.state.crew.points.fate = 1;
  CHECK(crew.refusal("scan actions=6 fate").empty());
}

TEST_CASE("a player's own port costs set the prices") {
  const auto fees = [](const std::string& text, std::deque<int> faces) {
    Table own = Rulebook().table("opend6/port-costs");
    own.replaces = own.name;
    own.rows.front().text = text;
    Request request;
    request.orders.service = Service::fees;
    Script script(std::move(faces));
    const auto record =
        run_once(find_procedure(Scope::one_shot, "port"), request, {.rulebook = Rulebook({own})}, script);
    CHECK_THAT(script.transcript(), says("Your own table replaces"));
    return record.answer;
  };
  CHECK(fees("Berth 9: {{2d4x7}} credits", {3, 4}) == "49");
  CHECK(fees("Port fees: 1,250 credits", {}) == "1250");
  CHECK(fees("{{d4-9}} credits", {1}) == "0");
  CHECK_THROWS_AS(fees("Whatever they ask", {}), BadInput);
}

TEST_CASE("words that make no sense are bad input") {
  const Voyager crew;
  for (const char* move :
       {"stunt", "stunt loop", "scan skill=4X", "scan skill=0D", "scan fate=1", "scan actions", "scan moving moving",
        "jump", "jump nowhere", "arrive now", "speed high scale=3", "earn -5"}) {
    INFO(move);
    CHECK_THROWS_AS(crew.refusal(move), BadInput);
  }
  CHECK(crew.view("odds speed HIGH Crowded").data["difficulty"].as_int() == 15);
}

TEST_CASE("no move can run the calendar past what a save holds") {
  Voyager crew;
  crew.state.clock = days(1e9);
  CHECK_THROWS_AS(crew.play("wait"), Refused);
}

TEST_CASE("no move can take a figure past what a save holds") {
  // `play` checks the state that each move leaves, and loads it again.
  Voyager crew;
  SECTION("credits") {
    crew.state.credits = opend6::largest_purse - Credits{5};
    CHECK_THAT(crew.refusal("earn 6"), says("at most"));
    crew.play("earn 5");
  }
  SECTION("regions") {
    crew.state.log.at("home").region = opend6::largest_value;
    CHECK_THAT(crew.play("chart Far distant-region", {1, 1}), says("2 months"));
    CHECK_THAT(to_text(crew.view("planets far").page), says("distant region"));
  }
  SECTION("visits") {
    crew = bound_for_tonn();
    crew.state.log.at("tonn").visits = opend6::largest_value;
    crew.play("arrive");
  }
}

TEST_CASE("an edited OpenD6 state is checked") {
  opend6::State state = bound_for_tonn().state;
  REQUIRE_FALSE(broken_invariant(state));
  SECTION("credits") { state.credits = opend6::largest_purse + Credits{1}; }
  SECTION("a region") { state.log.at("tonn").region = -1'000'000'000; }
  SECTION("visits") { state.log.at("tonn").visits = 1'000'000'000; }
  SECTION("a name") { state.log.at("tonn").name = " "; }
  SECTION("the length of a voyage") { state.voyage->behind = days(1e9); }
  SECTION("the date in a jump") { state.clock = days(99); }
  SECTION("a loop in the gazetteer") { state.gazetteer.front().to = "home"; }
  SECTION("damage") { state.ship.damage[Part::power_plant] = 4; }
  CHECK(broken_invariant(state));
}

TEST_CASE("a ship that was set down in a system cannot study the way there") {
  Voyager crew;
  crew.state.log.at("home").visits = 0;
  CHECK_THAT(crew.refusal("astrography home"), says("already"));
}

TEST_CASE("the views know a system by one id") {
  Voyager crew(small_region(), {});
  crew.play("chart Yonder base-days=3");
  CHECK(crew.view("status").data["location"].as_text() == "OUT-CAS-A0101");
  CHECK(crew.view("gazetteer").bare == "OUT-CAS-A0101\tyonder\t3");
  CHECK(crew.view("planets").bare == "OUT-CAS-A0101\nyonder");
  CHECK_THROWS_AS(crew.view("status now"), BadInput);
}

TEST_CASE("a move forecasts its cost and its chance") {
  using Amounts = std::map<std::string, double>;
  Voyager crew;
  crew.state.crew.points.character = 2;
  crew.state.crew.points.fate = 1;
  CHECK(crew.forecast("spend 30").cost == Amounts{{"credits", 30}});
  CHECK(crew.forecast("earn 30").cost.empty());
  CHECK(crew.forecast("wait 12").cost == Amounts{{"days", 0.5}});
  CHECK(crew.forecast("wait 12").odds.empty());
  CHECK(crew.forecast("check search fate character-points=2").cost ==
        Amounts{{"character_points", 2}, {"fate_points", 1}});
  // One die meets 5 on a 5 or a 6.
  CHECK(crew.forecast("check skill=1D difficulty=5").odds.at("success") == Approx(2 / 6.0));
}

TEST_CASE("random play of OpenD6") {
  const Coverage coverage = play_at_random(opend6_batch(16, 120));
  for (const char* verb : {"jump", "arrive", "fly", "scan", "stunt", "board", "tow", "repair", "fleet", "intercept"}) {
    CHECK(coverage.verbs.contains(verb));
  }
  check_reloading(opend6_batch(2, 40));
}

}  // namespace starlane::test
