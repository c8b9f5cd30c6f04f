#include <cmath>

#include "document/write.hpp"
#include "games/star_trader/house_rules/names.hpp"
#include "games/star_trader/state/save.hpp"
#include "render/charts/scale.hpp"
#include "simulate/merge.hpp"
#include "simulate/report.hpp"
#include "simulate/run.hpp"
#include "simulate/statistics.hpp"
#include "support/catch.hpp"

namespace starlane::simulate {
namespace {

bool reads(const Reading& reading, const Reading& wanted, double within) {
  return std::abs(reading.value - wanted.value) <= within && std::abs(reading.low - wanted.low) <= within &&
         std::abs(reading.high - wanted.high) <= within;
}

Experiment short_experiment(std::string seed = "s") {
  return experiment_for({.seed = std::move(seed), .ticks = 50, .bots = {BotKind::advised, BotKind::random}}, Rulebook(),
                        {});
}

std::string json_of(const Findings& findings) { return to_json(report_of(findings).data); }

std::string fault_in(const std::string& runs) {
  std::optional<Findings> merged;
  try {
    merge_runs({"runs", runs}, merged);
  } catch (const BadInput& fault) {
    return fault.what();
  }
  return "";
}

TEST_CASE("intervals are the textbook's") {
  CHECK(reads(share_of(81, 263), {0.3080, 0.2553, 0.3662}, 1e-4));
  CHECK(reads(share_of(0, 20), {0, 0, 0.1611}, 1e-4));
  CHECK(reads(share_of(20, 20), {1, 0.8389, 1}, 1e-4));
  // 2, 4, 4, 4, 5, 5, 7 and 9 have a variance of 32/7.
  CHECK(reads(mean_of(40, 232, 8), {5, 5 - 1.4816, 5 + 1.4816}, 1e-4));
  CHECK(reads(mean_of(7, 49, 1), {7, 7, 7}, 0));

  Timeline hundred;
  for (int tick = 1; tick <= 100; ++tick) hundred[tick] = 1;
  CHECK(reads(median_of(hundred).value(), {50, 40, 61}, 0));
  CHECK(reads(median_of({{9, 1}}).value(), {9, 9, 9}, 0));
  CHECK(!median_of({}));
}

TEST_CASE("an axis has round marks") {
  CHECK(render::Scale::rounded(-1678, 9100, 0, 1).marks() ==
        std::vector<double>{-2000, 0, 2000, 4000, 6000, 8000, 10000});
  CHECK(render::Scale(0, 240, 100, 340).position_of(60) == 160);
}

TEST_CASE("a tally counts each game once") {
  Tally tally;
  tally.add({.cleared_at = 30, .worth = {Credits{-3}}}, 1);
  tally.add({.cleared_at = 90, .ruin = Ruin::seized, .ruined_at = 12, .worth = {Credits{4}}}, 5);
  tally.add({.cleared_at = 30, .ruin = Ruin::destroyed, .ruined_at = 40, .worth = {Credits{5}}}, 2);
  tally.add({.worth = {Credits{0}}}, 9);
  CHECK(tally.cleared == Timeline{{30, 2}, {90, 1}});
  CHECK(tally.cleared_unscathed == 2);
  CHECK(count_until(tally.ruined, 12) == 1);
  CHECK(tally.worth_sums.at(0) == 6);
  CHECK(tally.worth_squares.at(0) == 50);
  CHECK(tally.first_ruined == 2);
  CHECK(tally.first_uncleared == 9);
}

TEST_CASE("threads and ranges make no difference") {
  const Experiment experiment = short_experiment();
  const Findings whole = run_study(experiment, {1, 6}, 1);
  CHECK(json_of(run_study(experiment, {1, 6}, 4)) == json_of(whole));
  // 42 in hand, and 60% of a ship for which all 4,300 is owed.
  CHECK(whole.tallies[0].worth_sums.front() == 6 * (42 + 2580 - 4300));

  std::optional<Findings> merged;
  merge_runs(
      {"lines", json_of(run_study(experiment, {6, 6}, 1)) + "\r\n\n" + json_of(run_study(experiment, {1, 2}, 1))},
      merged);
  CHECK(merged->ranges.size() == 2);
  merge_runs({"yaml", to_yaml(report_of(run_study(experiment, {3, 5}, 2)).data)}, merged);
  CHECK(json_of(*merged) == json_of(whole));
}

TEST_CASE("runs that do not add up are refused") {
  const std::string run = json_of(run_study(short_experiment(), {1, 2}, 1)) + "\n";
  CHECK(fault_in(run).empty());
  CHECK(fault_in(run + run) == "runs:2: game 1 would be counted twice");
  CHECK(fault_in(run + json_of(run_study(short_experiment("t"), {3, 3}, 1))).find("its seed is \"t\"") !=
        std::string::npos);
  CHECK(fault_in("systems: []").find("not the YAML or JSON") != std::string::npos);
  CHECK(fault_in("\n").find("no run") != std::string::npos);
}

TEST_CASE("the advised bot clears a Trader's loan in at least 85% of games by the book, and chance does not") {
  const Study study{.seed = "goal", .ticks = 120, .bots = {BotKind::advised, BotKind::random}};
  const Findings findings = run_study(experiment_for(study, Rulebook(), {}), {1, 40}, 2);
  CHECK(count_until(findings.tallies[0].cleared) >= 34);
  CHECK(count_until(findings.tallies[1].cleared) <= 4);
}

TEST_CASE("in every ship, most captains who obey the advice a move at a time keep it for the first 48 ticks") {
  Study study{.seed = "lean", .ticks = 48};
  study.ships = {ShipType::courier, ShipType::trader, ShipType::freighter, ShipType::explorer, ShipType::hauler};
  int ruined = 0;
  for (const Tally& tally : run_study(experiment_for(study, Rulebook(), {}), {1, 20}, 2).tallies) {
    CHECK(count_until(tally.ruined) < 10);
    ruined += count_until(tally.ruined);
  }
  CHECK(ruined <= 25);
}

TEST_CASE("every ship and bot has a way on, on any ground") {
  Study study{.seed = "ground", .ticks = 130, .bots = {BotKind::advised, BotKind::random}};
  study.ships = {ShipType::courier, ShipType::freighter, ShipType::explorer, ShipType::hauler};
  study.house_rules = {HouseRule::lean_markets, HouseRule::note_due};
  study.density = Density::sparse;
  for (const SectorKind ground : {SectorKind::generated, SectorKind::none}) {
    study.sector = ground;
    for (const Tally& tally : run_study(experiment_for(study, Rulebook(), {}), {1, 3}, 2).tallies)
      CHECK(tally.games == 3);
  }
}

TEST_CASE("each house rule can be played alone and all together, by every bot, with or without a map") {
  Study study{.seed = "rules", .ticks = 60, .bots = {BotKind::advised, BotKind::random, BotKind::shuttle}};
  std::vector<HouseRules> sets{star_trader::parse_house_rules({"long-haul"}, "")};
  for (const HouseRule rule : sets.front().list()) sets.push_back({rule});
  for (const HouseRules rules : sets) {
    study.house_rules = rules;
    for (const SectorKind ground : {SectorKind::generated, SectorKind::none}) {
      study.sector = ground;
      for (const Tally& tally : run_study(experiment_for(study, Rulebook(), {}), {1, 1}, 1).tallies)
        CHECK(tally.careers.ports > 0);
    }
  }
}

TEST_CASE("a game's ports and earnings agree with its campaign's map and ledger") {
  Study study{.seed = "ledger", .ticks = 90};
  study.house_rules = star_trader::parse_house_rules({"long-haul"}, "");
  const Experiment experiment = experiment_for(study, Rulebook(), {});
  const Careers careers = run_study(experiment, {1, 1}, 1).tallies.at(0).careers;
  const Play play = campaign_of_game(experiment, {}, 1);
  std::map<std::string, std::int64_t> sums;
  std::set<std::string> ports;
  for (const JournalEntry& entry : read_journal(play.save().journal)) {
    for (const Event& event : entry.events) {
      sums[event.kind] += event.credits.amount();
      if (event.kind == "docked")
        ports.insert(std::string(split(event.text.substr(event.text.find(" at ")), ',').at(0)));
    }
  }
  const Node state = play.campaign().state();
  std::int64_t aboard = 0;
  if (const Node* hold = state["ship"].find("hold")) {
    for (const Node& lot : hold->items()) aboard += lot["paid"].as_int();
  }
  using star_trader::Income;
  CHECK(careers.ports == std::ssize(ports));
  CHECK(careers.earnings[Income::trade] == sums["sold"] + sums["bought"] + aboard);
  CHECK(careers.earnings[Income::missions] > 0);
  CHECK(careers.earnings[Income::missions] ==
        sums["mission_done"] + sums["mission_setback"] + sums["penalty"] + sums["prepared"]);
}

TEST_CASE("a game written out as a campaign is the game that was counted") {
  const Experiment experiment = short_experiment();
  for (const BotKind bot : every<BotKind>()) {
    star_trader::advice::Odds odds;
    Transcript transcript;
    play_game(experiment.study, worlds_of_game(experiment, 2), {bot}, 2, odds, &transcript);
    const Play play = campaign_of_game(experiment, {bot}, 2);
    CHECK(star_trader::rules_part_of(play.campaign().state()) == star_trader::rules_part_of(transcript.last_state));
    CHECK(play.save().seed == "s-2");
    CHECK(play.save().journal.all().size() == transcript.commands.size() + 1);
  }
}

}  // namespace
}  // namespace starlane::simulate
