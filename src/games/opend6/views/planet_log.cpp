#include <algorithm>

#include "engine/known_systems.hpp"
#include "games/opend6/gazetteer/gazetteer.hpp"
#include "games/opend6/views/views.hpp"

namespace starlane::opend6 {
namespace {

std::vector<WorldId> logged(const State& state, const Setting& setting, const Words& names) {
  std::vector<WorldId> ids;
  for (const std::string& name : names) {
    const Destination found = find_world(state, setting.region.get(), name);
    if (!state.log.contains(found.id)) throw Refused(formatted("{} is not in the planet log yet", found.world.name));
    ids.push_back(found.id);
  }
  return ids;
}

void sort_by_name(const State& state, std::vector<WorldId>& systems) {
  std::ranges::sort(systems, {}, [&](const WorldId& id) { return std::pair(folded(state.name_of(id)), id); });
}

Node passage_node(const State& state, const Setting& setting, const Passage& passage) {
  return Node::map({{"from", place_id(state, setting, passage.from)},
                    {"to", place_id(state, setting, passage.to)},
                    {"days", passage.base.to_node()},
                    {"well_known", passage.well_known},
                    {"hazardous", passage.hazardous}});
}

}  // namespace

std::string place_id(const State& state, const Setting& setting, const WorldId& id) {
  return id_of_place(setting.region.get(), state.log.at(id).hex, id);
}

Report gazetteer_view(const State& state, const Setting& setting, const VerbArguments& arguments) {
  std::vector<WorldId> systems = logged(state, setting, arguments.words("system"));
  if (systems.empty()) {
    std::set<WorldId> charted{state.trail.begin(), state.trail.end()};
    for (const Passage& passage : state.gazetteer) charted.insert({passage.from, passage.to});
    systems.assign(charted.begin(), charted.end());
    sort_by_name(state, systems);
  }
  std::map<WorldId, std::size_t> columns;
  Words names;
  Node charted_systems = Node::list();
  for (const WorldId& id : systems) {
    if (!columns.emplace(id, names.size() + 1).second) continue;
    names.push_back(state.name_of(id));
    charted_systems.push(Node::map({{"id", place_id(state, setting, id)}, {"name", names.back()}}));
  }
  std::vector<Spans> rows(names.size(), Spans(names.size() + 1, {"?", Tone::faint}));
  for (std::size_t row = 0; row < rows.size(); ++row) {
    rows[row].front() = {names[row], Tone::strong};
    rows[row][row + 1] = {};
  }
  Node times = Node::list();
  Words lines;
  for (const Passage& passage : state.gazetteer) {
    if (!columns.contains(passage.from) || !columns.contains(passage.to)) continue;
    const std::size_t from = columns[passage.from];
    const std::size_t to = columns[passage.to];
    rows[from - 1][to] = rows[to - 1][from] = to_string(passage.base);
    times.push(passage_node(state, setting, passage).styled(Node::Style::one_line));
    lines.push_back(formatted("{}\t{}\t{}", place_id(state, setting, passage.from),
                              place_id(state, setting, passage.to), decimal(passage.base.in(TimeUnit::days))));
  }
  Report report{.bare = joined(lines, "\n")};
  report.data.set("systems", std::move(charted_systems)).set("times", std::move(times));
  names.insert(names.begin(), "System");
  // The matrix is what the book prints, so a spreadsheet gets that too.
  report.sheet = {names};
  for (const Spans& row : rows) {
    report.sheet.emplace_back();
    for (const Span& cell : row) report.sheet.back().push_back(cell.text);
  }
  report.page.grid(std::move(names), std::move(rows));
  return report;
}

Report log_entry(const State& state, const Setting& setting, const WorldId& id) {
  const World& world = state.log.at(id);
  Words about{world.visits > 0 ? counted(world.visits, "visit") : "never visited"};
  if (id != state.location) about.push_back(id_as_words(reach_between(state.here(), world)));
  if (world.hub) about.emplace_back("a trade hub");
  if (world.hazardous) about.emplace_back("hazardous");
  if (world.studied) about.emplace_back("studied");

  Node costs = Node::list();
  Words prices;
  for (const auto& [service, price] : world.costs) {
    costs.push(Node::map({{"service", service}, {"credits", price.amount()}}));
    prices.push_back(formatted("{} {}", id_as_words(service), price));
  }
  Node times = Node::list();
  Words routes;
  for (const Passage& passage : state.gazetteer) {
    if (passage.from != id && passage.to != id) continue;
    const WorldId& other = passage.from == id ? passage.to : passage.from;
    times.push(Node::map({{"to", place_id(state, setting, other)}, {"days", passage.base.to_node()}}));
    routes.push_back(formatted("{} {}", state.name_of(other), to_string(passage.base)));
  }
  Report report{.data = Node::map({{"id", place_id(state, setting, id)},
                                   {"name", world.name},
                                   {"visits", world.visits},
                                   {"notes", world.notes},
                                   {"costs", costs},
                                   {"times", times}})};
  report.page.line(capitalised(joined(about, ", ")) + ".");
  if (!world.notes.empty()) report.page.item("Notes: " + world.notes);
  if (!prices.empty()) report.page.item("Costs: " + joined(prices, "; "));
  if (!routes.empty()) report.page.item("Times: " + joined(routes, "; "));
  return report;
}

Report planets_view(const State& state, const Setting& setting, const VerbArguments& arguments) {
  std::vector<WorldId> systems =
      logged(state, setting, arguments.has("system") ? Words{arguments.text("system")} : Words{});
  if (systems.empty()) {
    for (const auto& [id, world] : state.log) systems.push_back(id);
    sort_by_name(state, systems);
  }
  Report report;
  report.data.set("systems", Node::list());
  Words ids;
  for (const WorldId& id : systems) {
    Report entry = log_entry(state, setting, id);
    report.data.find("systems")->push(std::move(entry.data));
    report.page.heading(state.name_of(id)).append(entry.page);
    ids.push_back(place_id(state, setting, id));
  }
  report.bare = joined(ids, "\n");
  return report;
}

}  // namespace starlane::opend6
