#include "simulate/report.hpp"

#include <algorithm>
#include <cmath>

#include "document/fields.hpp"
#include "games/star_trader/book/constants.hpp"
#include "games/star_trader/house_rules/names.hpp"
#include "simulate/merge.hpp"
#include "simulate/statistics.hpp"

namespace starlane::simulate {
namespace {

Reading survival_until(const Tally& tally, int tick) {
  return share_of(tally.games - count_until(tally.ruined, tick), tally.games);
}

Reading worth_at(const Tally& tally, std::size_t checkpoint) {
  return mean_of(tally.worth_sums[checkpoint], tally.worth_squares[checkpoint], tally.games);
}

Reading ports_visited(const Careers& careers) { return mean_of(careers.ports, careers.port_squares, careers.games); }

Reading earnings_of(const Careers& careers) {
  return mean_of(careers.all_earnings(), careers.earning_squares, careers.games);
}

/// Games that earned nothing in all have no shares.
std::optional<double> income_share(const Careers& careers, star_trader::Income source) {
  if (careers.all_earnings() <= 0) return std::nullopt;
  return static_cast<double>(careers.earnings[source]) / static_cast<double>(careers.all_earnings());
}

std::string name_of(const Entrant& entrant, const Study& study) {
  const std::string& ship = star_trader::name_of(entrant.ship);
  return study.bots.size() > 1 ? formatted("{}, {}", ship, id_of(entrant.bot)) : ship;
}

std::string name_of(Ruin cause) { return capitalised(replaced(id_of(cause), "-", " ")); }

std::string title_of(const Findings& findings) {
  const Study& study = findings.study;
  const std::string players = study.bots.size() > 1 ? "each bot" : formatted("the {} bot", id_of(study.bots.front()));
  return formatted("{} game{} of {} by {}", with_thousands(findings.games()), findings.games() == 1 ? "" : "s",
                   counted(study.ticks, "tick"), players);
}

std::string sector_phrase(const Study& study) {
  if (study.sector == SectorKind::none) return "Without a sector";
  if (study.sector == SectorKind::given)
    return formatted("On {}{}", study.sector_name, study.start.empty() ? "" : ", from " + study.start);
  const Density density = study.density.value_or(Density::standard);
  return formatted("Each on a new {} sector{}", id_of(study.preset.value_or(Preset::book)),
                   density == Density::standard ? "" : formatted(" ({})", id_of(density)));
}

std::string terms_of(const Findings& findings) {
  const Study& study = findings.study;
  Words rules = star_trader::names_of(study.house_rules);
  if (!study.tables_digest.empty()) rules.emplace_back("your own tables");
  Words ranges;
  for (const Range& range : findings.ranges) {
    ranges.push_back(range.games() == 1 ? std::to_string(range.first) : formatted("{} to {}", range.first, range.last));
  }
  return formatted("{}, {}. Seed {}, {} {}.", sector_phrase(study),
                   rules.empty() ? "by the book" : "with " + listed(rules), study.seed,
                   findings.games() == 1 ? "game" : "games", listed(ranges));
}

double tidied(double value) { return (std::round(value * 10'000) / 10'000) + 0.0; }

Node node_of(const Reading& reading, std::string_view key = "value") {
  return Node::map({{key, tidied(reading.value)}, {"low", tidied(reading.low)}, {"high", tidied(reading.high)}})
      .styled(Node::Style::one_line);
}

/// Leaves out the tallies, which only merging needs, and all but the final net worth.
Sheet sheet_of_results(std::vector<Node> results) {
  for (Node& result : results) {
    result.erase("tally");
    result.set("net_worth", Node(result["net_worth"].children().back()));
  }
  return sheet_of(results);
}

void add_career_keys(Node& result, const Careers& careers, const Study& study) {
  if (careers.games == 0) return;
  Node shares = Node::map().styled(Node::Style::one_line);
  for (const auto source : every<star_trader::Income>()) {
    const auto share = income_share(careers, source);
    shares.add(std::string(id_of(source)), share ? Node(tidied(*share)) : Node());
  }
  result.add("ports_visited", node_of(ports_visited(careers)))
      .add("earnings", node_of(earnings_of(careers)))
      .add("income_shares", std::move(shares));
  if (study.house_rules.has(HouseRule::ambitions))
    result.add("won_share", node_of(share_of(careers.won, careers.games)));
}

Node result_node(const Entrant& entrant, const Tally& tally, const Study& study) {
  const std::int64_t cleared = count_until(tally.cleared);
  const auto median = median_of(tally.cleared);
  Node causes = Node::map();
  for (const Ruin cause : every<Ruin>()) {
    causes.add(key_of(cause), node_of(share_of(tally.causes[cause], tally.games)).add("games", tally.causes[cause]));
  }
  Node worth = Node::list();
  const std::vector<int> checkpoints = study.checkpoints();
  for (std::size_t index = 0; index < checkpoints.size(); ++index) {
    worth.push(node_of(worth_at(tally, index)).add("tick", checkpoints[index]));
  }
  Node result = Node::map({{"ship", entrant.ship},
                           {"bot", entrant.bot},
                           {"games", tally.games},
                           {"cleared", cleared},
                           {"cleared_before_loss", tally.cleared_unscathed},
                           {"survived", tally.games - count_until(tally.ruined)},
                           {"cleared_share", node_of(share_of(cleared, tally.games))},
                           {"survived_share", node_of(survival_until(tally, study.ticks))},
                           {"median_tick_cleared", median ? node_of(*median) : Node()},
                           {"losses", std::move(causes)},
                           {"net_worth", std::move(worth)}});
  add_career_keys(result, tally.careers, study);
  return std::move(result.add("tally", tally.to_node()));
}

std::string share_text(const Reading& share) {
  return formatted("{} ({:.0f}-{:.0f})", percent(share.value), std::floor(100 * share.low),
                   std::ceil(100 * share.high));
}

Spans summary_row(const std::string& name, const Tally& tally) {
  const auto median = median_of(tally.cleared);
  const Reading worth = worth_at(tally, tally.worth_sums.size() - 1);
  return {{name, Tone::strong},
          share_text(share_of(count_until(tally.cleared), tally.games)),
          median ? formatted("{:.0f} ({:.0f}-{:.0f})", median->value, median->low, median->high) : "never",
          share_text(survival_until(tally, most_ticks)),
          formatted("{} ± {}", with_thousands(std::llround(worth.value)),
                    with_thousands(std::llround(worth.high - worth.value)))};
}

void add_worth_over_time(const Findings& findings, const Words& names, Page& page) {
  const std::vector<int> checkpoints = findings.study.checkpoints();
  std::vector<std::size_t> shown;
  for (std::size_t quarter = 0; quarter <= 4; ++quarter) shown.push_back(quarter * (checkpoints.size() - 1) / 4);
  shown.erase(std::ranges::unique(shown).begin(), shown.end());
  Words header{"Mean net worth"};
  for (const std::size_t index : shown) header.push_back(formatted("Tick {}", checkpoints[index]));
  std::vector<Spans> rows;
  for (const Tally& tally : findings.tallies) {
    Spans row{{names[rows.size()], Tone::strong}};
    for (const std::size_t index : shown) row.emplace_back(with_thousands(std::llround(worth_at(tally, index).value)));
    rows.push_back(std::move(row));
  }
  page.gap().grid(std::move(header), std::move(rows));
}

void add_careers(const Findings& findings, const Words& names, Page& page) {
  const bool has_ambitions = findings.study.house_rules.has(HouseRule::ambitions);
  Words header{"Mean game", "Ports", "Earnings", "Trade", "Missions", "Other"};
  if (has_ambitions) header.emplace_back("Won");
  std::vector<Spans> rows;
  for (std::size_t index = 0; index < names.size(); ++index) {
    const Careers& careers = findings.tallies[index].careers;
    if (careers.games == 0) continue;
    Spans& row = rows.emplace_back(Spans{{names[index], Tone::strong},
                                         formatted("{:.0f}", ports_visited(careers).value),
                                         with_thousands(std::llround(earnings_of(careers).value))});
    for (const auto source : every<star_trader::Income>()) {
      const auto share = income_share(careers, source);
      row.emplace_back(share ? formatted("{}%", std::llround(100 * *share)) : "");
    }
    if (has_ambitions) row.emplace_back(share_text(share_of(careers.won, careers.games)));
  }
  if (!rows.empty()) page.gap().grid(std::move(header), std::move(rows));
}

void add_losses(const Findings& findings, const Words& names, Page& page) {
  std::vector<Spans> rows;
  for (std::size_t index = 0; index < names.size(); ++index) {
    const Tally& tally = findings.tallies[index];
    if (!tally.first_ruined) continue;
    Words causes;
    for (const Ruin cause : every<Ruin>()) {
      if (tally.causes[cause] == 0) continue;
      causes.push_back(
          formatted("{} {}", lower_case(name_of(cause)), share_text(share_of(tally.causes[cause], tally.games))));
    }
    rows.push_back({{names[index], Tone::strong}, joined(causes, ", "), formatted("game {}", *tally.first_ruined)});
  }
  if (!rows.empty()) page.gap().grid({"First loss", "Cause", "As in"}, std::move(rows));
}

Words names_of(const Study& study) {
  Words names;
  for (const Entrant& entrant : entrants_of(study)) names.push_back(name_of(entrant, study));
  return names;
}

}  // namespace

Report report_of(const Findings& findings) {
  const Study& study = findings.study;
  const std::vector<Entrant> entrants = entrants_of(study);
  const Words names = names_of(study);
  Node results = Node::list();
  std::vector<Spans> rows;
  Words cleared;
  for (std::size_t index = 0; index < entrants.size(); ++index) {
    const Tally& tally = findings.tallies[index];
    results.push(result_node(entrants[index], tally, study));
    rows.push_back(summary_row(names[index], tally));
    cleared.push_back(std::to_string(count_until(tally.cleared)));
  }

  Sheet sheet = sheet_of_results(results.children());
  Report report{.data = Node::map({{"format", formatted("{}/1", findings_format)},
                                   {"study", to_node(study)},
                                   {"ranges", to_node(findings.ranges)},
                                   {"results", std::move(results)}}),
                .bare = joined(cleared, "\n"),
                .sheet = std::move(sheet)};
  report.page.heading(title_of(findings)).line(terms_of(findings)).gap();
  report.page.grid({"Ship", "Loan cleared", "Median tick", "Never lost", "Net worth"}, std::move(rows));
  add_worth_over_time(findings, names, report.page);
  add_careers(findings, names, report.page);
  add_losses(findings, names, report.page);
  report.page.gap().line({"Brackets and ± give 95% confidence intervals. Money is in credits.", Tone::faint});
  return report;
}

render::ChartSheet charts_of(const Findings& findings) {
  const std::vector<int> checkpoints = findings.study.checkpoints();
  const auto lines = [&](std::string title, bool shares, const auto& reading_at) {
    render::Chart chart{.title = std::move(title), .shares = shares};
    chart.steps = {checkpoints.begin(), checkpoints.end()};
    chart.step_name = "Tick";
    for (const Tally& tally : findings.tallies) {
      render::Series& series = chart.series.emplace_back();
      for (std::size_t index = 0; index < checkpoints.size(); ++index) series.push_back(reading_at(tally, index));
    }
    return chart;
  };
  const auto cleared_at = [&](const Tally& tally, std::size_t index) {
    return share_of(count_until(tally.cleared, checkpoints[index]), tally.games);
  };
  const auto surviving_at = [&](const Tally& tally, std::size_t index) {
    return survival_until(tally, checkpoints[index]);
  };

  render::Chart causes{.title = "Cause of the first loss", .shares = true};
  for (const Ruin cause : every<Ruin>()) causes.groups.push_back(name_of(cause));
  for (const Tally& tally : findings.tallies) {
    render::Series& series = causes.series.emplace_back();
    for (const Ruin cause : every<Ruin>()) series.push_back(share_of(tally.causes[cause], tally.games));
  }
  return {"Star Trader: " + title_of(findings),
          terms_of(findings) + " Bands and whiskers are 95% confidence intervals.",
          names_of(findings.study),
          {lines("Loan cleared", true, cleared_at), lines("Never lost a ship", true, surviving_at),
           lines("Mean net worth, in credits", false, worth_at), std::move(causes)}};
}

}  // namespace starlane::simulate
