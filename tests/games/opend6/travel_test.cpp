#include "fixture.hpp"

namespace starlane::test {

TEST_CASE("a roll follows the wild die") {
  CHECK(shoot("check skill=3D+2 difficulty=20", {6, 2, 3, 6, 1}).number("total") == 20);
  CHECK(shoot("check skill=3D+2 difficulty=difficult", {6, 2, 3, 6, 1}).text("degree") == "minimal");

  const Shot kept = shoot("check skill=3D difficulty=10", {1, 5, 4});
  CHECK(kept.text("success") == "true");
  CHECK(kept.number("total_if_dropped") == 4);
  const Shot dropped = shoot("check skill=3D difficulty=10 critical=drop", {1, 5, 4});
  CHECK(dropped.number("result_points") == -6);
  CHECK(dropped.number("total_if_kept") == 10);
}

TEST_CASE("difficulties and degrees have their names") {
  const auto [level, number] = GENERATE(table<std::string, int>({{"very-easy", 5},
                                                                 {"easy", 10},
                                                                 {"moderate", 15},
                                                                 {"difficult", 20},
                                                                 {"very-difficult", 25},
                                                                 {"heroic", 30},
                                                                 {"legendary", 35}}));
  CHECK(difficulty("check skill=3D difficulty=" + level) == number);
  const std::map<int, std::string> degrees{
      {0, "minimal"},  {1, "solid"},     {4, "solid"},        {5, "good"},         {8, "good"},
      {9, "superior"}, {12, "superior"}, {13, "spectacular"}, {16, "spectacular"}, {17, "incredible"}};
  for (const auto& [points, degree] : degrees) {
    CHECK(shoot(formatted("check skill=1D+{} difficulty={}", number + points - 2, level), {2}).text("degree") ==
          degree);
  }
}

TEST_CASE("the chance of success is exact") {
  CHECK(odds("check skill=1D difficulty=4").number("chance") == Approx(1.0 / 2));
  CHECK(odds("check skill=1D difficulty=9").number("chance") == Approx(1.0 / 6 * 4 / 6));
  // Wild 1 to 5 need 6 to 2 of the other die, and a wild 6 always does it.
  CHECK(odds("check skill=2D difficulty=7").number("chance") == Approx((1 + 2 + 3 + 4 + 5 + 6) / 36.0));
  CHECK(odds("check skill=2D difficulty=7 critical=drop").number("chance") == Approx(20 / 36.0));
  CHECK(odds("check skill=1D difficulty=3 character-points=1").number("chance") == Approx(35 / 36.0));
  // Two wild dice tie with a chance of 5/36 + 5/36² + ... = 1/7, and ties go to the crew.
  CHECK(odds("check skill=1D enemy=1D").number("chance") == Approx(4.0 / 7));
}

TEST_CASE("points and extra actions change the dice") {
  CHECK(odds("stunt easy-turn skill=3D+1 manoeuvrability=2D fate").text("die_code") == "8D+2");
  CHECK(odds("stunt easy-turn skill=4D actions=3").text("die_code") == "2D");
  CHECK(shoot("check skill=1D difficulty=10 character-points=1", {2, 6, 3}).number("total") == 11);
  CHECK_THROWS_AS(shoot("check skill=2D actions=3", {}), Refused);
  CHECK(difficulty("scan basic modifier=-4") == 6);
}

TEST_CASE("the book's examples of drive ratings") {
  CHECK(shoot("flight base-days=5 rating=0.5", {}).text("days") == "10");
  CHECK(shoot("flight base-days=5 rating=2", {}).text("days") == "2.5");
  const Shot slowed = shoot("flight base-days=5 rating=0.5 at-rating=0.25 jump-energy=60", {});
  CHECK(slowed.number("days") == 20);
  CHECK(slowed.number("energy_percent") == 50);
  CHECK(slowed.number("energy") == 30);
  CHECK_THROWS_AS(shoot("flight base-days=5 rating=0.5 at-rating=1", {}), Refused);
}

TEST_CASE("flight times in a system") {
  CHECK(shoot("flight surface", {4}).number("minutes") == 4);
  CHECK(shoot("flight transition-point", {4}).number("minutes") == 8);
  CHECK(shoot("flight moon", {4}).number("minutes") == 40);
  CHECK(shoot("flight nearby-planet", {6}).number("days") == 0.25);
  CHECK(shoot("flight outer-limits", {6, 6}).number("days") == 2);
  CHECK(shoot("flight outer-limits", {1, 1}).number("minutes") == 600);
  CHECK(shoot("flight moon towing", {4}).number("minutes") == 80);
}

TEST_CASE("flight times between stars") {
  CHECK(shoot("flight same-sector", {6}).number("days") == 6);
  CHECK(shoot("flight same-region", {3, 4}).number("days") == 7);
  CHECK(shoot("flight neighbouring-region", {3, 4}).number("days") == 49);
  CHECK(shoot("flight distant-region", {3, 4}).number("days") == 210);
  CHECK(shoot("flight same-sector well-known", {5}).number("days") == 2.5);
  CHECK(shoot("flight neighbouring-region hazardous", {3, 4, 2}).number("days") == 63);
  CHECK(shoot("flight distant-region well-known hazardous rating=2", {3, 3, 1}).number("days") == 60);
}

TEST_CASE("the map gives the row and the route") {
  CHECK(shoot("flight from=Alpha to=Gamma", {4}).number("days") == 2);
  CHECK(shoot("flight from=Alpha to=OUT-CAS-A0301", {4}).number("days") == 4);
  CHECK(shoot("flight from=Ember to=Alpha", {4, 3}).number("days") == 7);
  CHECK(shoot("flight from=Alpha to=Far", {4, 5}).text("reach") == "same-region");
  CHECK_THROWS_AS(shoot("flight from=Alpha to=Secret", {}), BadInput);
}

TEST_CASE("calculation times") {
  const auto minutes = [](const std::string& words, std::deque<int> faces) {
    faces.push_back(2);
    return shoot("navigate skill=1D " + words, faces).number("calculation_minutes");
  };
  CHECK(minutes("course=precalculated", {}) == 1);
  CHECK(minutes("well-known", {}) == 1);
  CHECK(minutes("course=uncertain", {}) == 30);
  CHECK(minutes("course=first-time", {2, 3}) == 300);
  CHECK(minutes("course=lost", {}) == 1440);
  CHECK(minutes("course=first-time hasty", {2, 3}) == 150);
}

TEST_CASE("navigation modifiers") {
  CHECK(difficulty("navigate") == 15);
  CHECK(difficulty("navigate no-computer") == 45);
  CHECK(difficulty("navigate hasty obstacles=7") == 32);
  CHECK(difficulty("navigate extra-hours=4") == 11);
  CHECK(difficulty("navigate saved-hours=4") == 19);
  CHECK(shoot("navigate base-days=1 extra-hours=6 skill=1D+7", {2}).number("days") == 1.25);
  CHECK(shoot("navigate base-days=1 saved-hours=6 skill=1D+19", {2}).number("days") == 0.75);
  CHECK(shoot("navigate base-days=1 saved-hours=30 skill=1D+43", {2}).text("time") == "1 hour");
}

TEST_CASE("every row of the navigation results") {
  const auto by = [](int points, std::deque<int> faces = {2}, std::deque<std::string> answers = {}) {
    return shoot(formatted("navigate base-days=2 skill=1D+{}", 13 + points), std::move(faces), std::move(answers));
  };
  CHECK(by(14).text("time") == "1 day 22 hours");
  CHECK(by(5).number("hours_added") == -1);
  for (const int points : {4, 0}) CHECK(by(points).text("result") == "uneventful");
  for (const int points : {-1, -2}) {
    const Shot mishap = by(points, {2, 6, 6}, {"sensors"});
    CHECK(mishap.number("days") == 2.5);
    CHECK(mishap.text("damaged") == "sensors");
  }
  for (const int points : {-3, -4}) CHECK(by(points).text("result") == "wrong-destination");
  for (const int points : {-5, -6}) CHECK(by(points).text("result") == "cut-out");
  CHECK(by(-7).text("result") == "refused");
  CHECK_FALSE(by(-7).has("days"));
}

TEST_CASE("astrography is harder for a less known system") {
  CHECK(difficulty("astrography famous") == 5);
  CHECK(difficulty("astrography") == 15);
  CHECK(difficulty("astrography uncharted") == 25);
}

TEST_CASE("the three interceptions") {
  CHECK(shoot("intercept disengage skill=1D+18", {2}).text("result") == "caught");
  CHECK(shoot("intercept disengage skill=1D", {2}, {"thrusters"}).text("damaged") == "thrusters");

  CHECK(shoot("intercept sabotage skill=1D enemy=1D", {5, 4}).text("result") == "caught");
  CHECK(shoot("intercept sabotage skill=1D+10 enemy=1D", {5, 4, 5}).text("result") == "escaped");
  CHECK(shoot("intercept sabotage inspect skill=1D+10", {4}).text("result") == "caught");

  CHECK(difficulty("intercept in-system") == 10);
  CHECK(difficulty("intercept in-system countermeasure=silent") == 28);
  CHECK(shoot("intercept in-system enemy=2D", {4, 5}).text("result") == "escaped");
  CHECK(shoot("intercept in-system enemy=2D skill=2D", {5, 5, 4, 4, 4, 4}).text("result") == "escaped");
  CHECK(shoot("intercept in-system enemy=2D skill=2D", {5, 5, 4, 4, 4, 3}).text("result") == "caught");
}

TEST_CASE("a damaged plant feeds less") {
  const std::string ship = "power plant-output=100 systems-energy=20 drive-energy=40 jump-energy=60 ";
  CHECK(shoot(ship, {}).text("top_speed") == "all-out");
  const Shot halved = shoot(ship + "plant-damage=2", {});
  CHECK(halved.number("output") == 50);
  CHECK(halved.text("top_speed") == "cruising");
  CHECK(halved.number("best_rating") == 0.5);
}

TEST_CASE("repairs take a roll for each step") {
  CHECK(difficulty("repair") == 15);
  CHECK(shoot("repair skill=1D+10", {4}).text("result") == "damaged");
  const Shot shot = shoot("repair sensors steps=2 hours=100 skill=1D+15", {4, 5, 2});
  CHECK(shot.number("difficulty") == 20);
  CHECK(shot.text("result") == "repaired");
  CHECK(shot.number("hours") == 24);
}

TEST_CASE("port costs and the tables of colour") {
  const Shot port = shoot("port", {1, 2, 3, 6, 6, 6, 1, 6, 2, 2, 1});
  std::vector<int> prices;
  for (const Node& cost : port.data["costs"].items()) prices.push_back(cost["credits"].as_int());
  CHECK(prices == std::vector{600, 1800, 30, 80, 500});
  const Words activities{"company", "research", "maintenance", "improvement"};
  for (int face = 1; face <= 4; ++face) CHECK(shoot("downtime", {face}).text("id") == activities[face - 1]);
  const Words secrets{"solar-fuel", "dark-dimensions", "alien-sacrifices"};
  for (int face = 1; face <= 3; ++face) CHECK(shoot("dark-side", {face}).text("id") == secrets[face - 1]);
}

}  // namespace starlane::test
