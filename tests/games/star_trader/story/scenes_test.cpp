#include <set>

#include "games/star_trader/missions/resolution.hpp"
#include "games/star_trader/port/board.hpp"
#include "games/star_trader/ship/crew.hpp"
#include "games/star_trader/story/cast.hpp"
#include "games/star_trader/story/exotics.hpp"
#include "games/star_trader/story/scenes.hpp"
#include "games/star_trader/transit/encounters.hpp"
#include "games/star_trader/views/views.hpp"
#include "narrated.hpp"

namespace starlane::star_trader {
namespace {

Mission job_of_avaros(MissionKind kind, int number = 1) {
  return {kind, Credits{100}, Faction::avaros, Faction::aquilaria, home, 1, std::nullopt, number};
}

/// Ends the job of the brandy, for Ines Okoro, with these dice.
std::string land_the_brandy(Narrated& s, Faces faces) {
  s.trader.missions = {job_of_avaros(MissionKind::smuggling)};
  s.story.jobs = {{1, MissionKind::smuggling, "Ines Okoro", "florist", "the brandy", "land the brandy", "It is dry."}};
  s.story.clients = {{"Ines Okoro", "florist", Business::covert, Faction::avaros, home}};
  return s.told("job_scene", std::move(faces), {},
                [&](Referee& referee) { resolve_a_mission(s.trader, s.world, referee); });
}

std::string pass_a_payday(Narrated& s, int credits) {
  s.trader.credits = Credits{credits};
  return s.told("crew_scene", {}, {}, [&](Referee& referee) {
    pay_wages(s.trader, referee);
    narrate(s.trader, referee, tell_payday);
  });
}

/// Meets a neutral ship of the kind on this row of the contact table, and returns the rule's own line.
std::string meet_a_ship(Narrated& s, int contact) {
  return s.told("encounter", {5, contact}, {},
                [&](Referee& referee) { run_encounter(s.trader, s.world, false, referee); });
}

Node view_of(Report (*show)(const Trader&, const World&, const StoryMemory&, const VerbArguments&), const Narrated& s) {
  const Verb verb{"view", ""};
  return show(s.trader, s.world, s.story, VerbArguments(verb, {"view"})).data;
}

}  // namespace

TEST_CASE("Story: a mission's scene follows its result, and the client remembers it") {
  Narrated s;
  SECTION("success") {
    CHECK_THAT(land_the_brandy(s, {5, 6}), says("through the fire main"));
    CHECK(s.story.clients.at(0).last_result == JobResult::done);
    CHECK(s.story.jobs_done == 1);
  }
  SECTION("failure") {
    CHECK_THAT(land_the_brandy(s, {1, 6, 5}), says("goes down the drain at Home") && says("Okoro"));
    CHECK(s.story.jobs_done == 0);
    CHECK_THAT(people_in(s.story, s.trader, s.world).at(0).notes, says("The last job, the brandy, failed."));
    const std::string docking = s.told("port_scene", {}, {}, [&](Referee& it) { narrate(s.trader, it, tell_docking); });
    CHECK_THAT(docking, says("Ines Okoro") && says("the brandy"));
  }
  CHECK(s.story.jobs.empty());
}

TEST_CASE("Story: a client who was let down comes back, and brings it up") {
  int returns = 0;
  for (int number = 0; number < 20; ++number) {
    Narrated s(number);
    land_the_brandy(s, {1, 6, 5});
    s.trader.visit->board = {job_of_avaros(MissionKind::sabotage, 1), job_of_avaros(MissionKind::delivery, 2)};
    const std::string offer = s.told("job_scene", Accept{0});
    CHECK(s.story.postings.at(0).client != "Ines Okoro");
    if (s.story.jobs.at(0).client != "Ines Okoro") continue;
    ++returns;
    CHECK_THAT(offer, says("the brandy"));
  }
  // The chance is 7 in 10.
  CHECK(returns >= 9);
  CHECK(returns < 20);
}

TEST_CASE("Story: a job that is taken is the one that the board showed") {
  Narrated s(GENERATE(range(0, 5)));
  for (int number = 1; number <= 3; ++number)
    s.trader.visit->board.push_back(job_of_avaros(MissionKind::delivery, number));
  StoryMemory shown = s.story;
  Narrator onlooker(shown, s.trader, s.world, s.seed);
  invent_postings(onlooker);
  s.told("job_scene", Accept{2});
  s.told("job_scene", Accept{0});
  CHECK(describe(s.story.jobs.at(0)) == describe(shown.postings.at(2)));
  CHECK(describe(s.story.jobs.at(1)) == describe(shown.postings.at(0)));
  CHECK(s.story.jobs[0].subject != s.story.jobs[1].subject);
  CHECK(threads_in(s.story, s.trader, s.world).size() == 2 + 1);
}

TEST_CASE("Story: the board and a standing order say what a failure costs") {
  Narrated s;
  s.trader.visit->board = {job_of_avaros(MissionKind::asset_recovery, 1), job_of_avaros(MissionKind::delivery, 2)};
  const Node board = view_of(board_view, s)["missions"];
  // The lower of two d6 is 1 or 2 in 20 throws of 36.
  CHECK(board.items()[0]["failure"]["chance"].as_real() == Approx(20.0 / 36).margin(0.0001));
  CHECK(board.items()[0]["failure"]["standing"] == Node::map({{"aquilaria", -2}, {"avaros", -1}}));
  CHECK(board.items()[1]["failure"]["chance"].as_real() == 0);
  CHECK(board.items()[1]["failure"]["standing"].children().empty());

  s.standing(Faction::avaros) = 3;
  s.with({1, 1, 1, 5, 1, 6}, {"accept"}, [&](Referee& it) { post_board(s.trader, s.world, s.port(home), it); });
  CHECK_THAT(
      s.script->questions.at(0).prompt,
      says("one WAN link; 11% to succeed and 56% to fail. A failure means no pay, -1 Avaros and a complication."));
}

TEST_CASE("Story: crew remember how they were paid") {
  Narrated s;
  const std::string hiring = s.told("crew_scene", Hire{Role::broker});
  CHECK_THAT(hiring, says(given_name_of(s.ship.crew.at(0).name)));
  const auto regard = [&] { return view_of(ship_view, s)["crew"].items().at(0)["regard"].as_text(); };
  for (int month = 0; month < 7; ++month) pass_a_payday(s, 100);
  CHECK(regard() == "settled");
  pass_a_payday(s, 100);
  CHECK(regard() == "loyal");
  CHECK_FALSE(pass_a_payday(s, 0).empty());
  CHECK(regard() == "resentful");
  CHECK_FALSE(pass_a_payday(s, 100).empty());
  CHECK(regard() == "settled");
  const std::string farewell = s.told("crew_scene", Dismiss{Role::broker});
  CHECK_THAT(farewell, says(s.story.shipmates.at(0).name));
  const Person former = people_in(s.story, s.trader, s.world).at(0);
  CHECK(former.role == "your former broker");
  CHECK_THAT(former.notes, says("paid for nine months and left unpaid for one month"));
}

TEST_CASE("Story: a ship that got away comes back as the same kind of ship, and one that was destroyed never does") {
  constexpr int pirates = 1;
  constexpr int rival_trader = 3;
  const auto returns_of = [](Parting parting, int contact) {
    int returns = 0;
    for (int number = 0; number < 20; ++number) {
      Narrated s(number);
      s.trader.tick = 10;
      s.story.ships_met = {{.name = "Old Foe",
                            .master = "Bo Zorn",
                            .mark = "a bent mast",
                            .meetings = 1,
                            .parting = parting,
                            .near = mill}};
      if (meet_a_ship(s, contact).find("Old Foe") == std::string::npos) continue;
      ++returns;
      CHECK(s.story.ships_met.at(0).meetings == 2);
      CHECK_THAT(s.script->transcript(), says("Zorn"));
    }
    return returns;
  };
  // The chance is 3 in 5.
  CHECK(returns_of(Parting::beaten, pirates) >= 7);
  CHECK(returns_of(Parting::beaten, rival_trader) == 0);
  CHECK(returns_of(Parting::destroyed, pirates) == 0);
}

TEST_CASE("Story: each of the first returns to a port says something new") {
  Narrated s(GENERATE(range(0, 3)));
  s.trader.ports.clear();
  std::set<std::string> arrivals;
  for (int count = 0; count < 8; ++count) {
    const std::string arrival = s.told("port_scene", {}, {}, [&](Referee& referee) {
      narrate(s.trader, referee, note_departure);
      narrate(s.trader, referee, tell_docking);
    });
    CHECK_FALSE(arrival.empty());
    arrivals.insert(arrival);
  }
  CHECK(arrivals.size() == 8);
}

TEST_CASE("Story: exotic cargo is the same thing on the market and in the hold") {
  Narrated s;
  s.trader.ports[home].find = Find{Cargo::exotic, Credits{200}, Faction::elyros};
  const std::string name = exotic_cargo(Credits{200}, Faction::elyros).name;
  const auto offer = [&](Referee& referee) { narrate(s.trader, referee, tell_exotic_find); };
  CHECK_THAT(s.told("cargo_scene", {}, {}, offer), says(name));
  s.ship.hold.push_back({.cargo = Cargo::exotic, .slots = 1, .base = Credits{200}, .wanted_by = Faction::elyros});
  CHECK(view_of(ship_view, s)["lots"].items().at(0)["description"].as_text() == name);
}

TEST_CASE("Story: clearing the loan is an occasion, and paying off a later fine is not") {
  Narrated s;
  s.trader.credits = Credits{4400};
  CHECK_FALSE(s.told("debt_scene", Pay{Credits{4300}}).empty());
  CHECK_THAT(s.script->transcript(), says("you can 'retire'") && says("With 200 ₡ in hand, you can 'establish'"));
  s.trader.loan.debt = s.trader.loan.arrears = Credits{50};
  CHECK(s.told("debt_scene", Pay{Credits{50}}).empty());
  CHECK_FALSE(s.script->told("ship_owned"));
}

TEST_CASE("Story: retiring gives an epilogue and a score") {
  Narrated s;
  s.sign_on(Role::pilot);
  s.trader.tick = 120;
  s.trader.loan = {.cleared_at = 100};
  s.trader.losses = {{.tick = 5}};
  s.standing(Faction::avaros) = 2;
  s.standing(Faction::enthor) = -1;
  s.story.jobs_done = 3;
  s.put_at(mill);
  CHECK(view_of(status_view, s)["score"].is_null());
  CHECK_THAT(s.told("epilogue", Retire{}), says("Ada Quill") && says("30 months"));
  // Worth (1,000 + 60% of 4,300) / 10, the loan 200 + 140, missions 30, two ports 10, standing 20, a lost ship -100.
  CHECK(view_of(status_view, s)["score"]["total"].as_int() == 358 + 340 + 30 + 10 + 20 - 100);
  CHECK_THAT(s.script->transcript(), says("Score: 658, a working captain."));
}

}  // namespace starlane::star_trader
