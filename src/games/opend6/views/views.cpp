#include "games/opend6/views/views.hpp"

#include <algorithm>

#include "games/opend6/drive_systems/power.hpp"
#include "games/opend6/gazetteer/atlas.hpp"
#include "games/opend6/movement/speeds.hpp"

namespace starlane::opend6 {
namespace {

Words damage_list(const Ship& ship) {
  Words damaged;
  for (const Part part : every<Part>()) {
    const int steps = ship.damage[part];
    if (steps > 0) damaged.push_back(steps == 1 ? spoken(part) : formatted("{} ({} steps)", spoken(part), steps));
  }
  return damaged;
}

/// Whatever about the ship is out of the ordinary, damage aside.
Words remarks_on(const State& state) {
  const Ship& ship = state.ship;
  Words remarks;
  if (ship.out_of_control()) remarks.emplace_back("out of control");
  if (ship.control == Control::skidding) remarks.emplace_back("in a retro skid");
  if (ship.formation) remarks.push_back(formatted("in {} formation", id_of(*ship.formation)));
  if (ship.link != Link::none) remarks.push_back(formatted("joined to a ship by {}", spoken(ship.link)));
  if (ship.tow != Tow::none) remarks.push_back(formatted("towing ({}, {}%)", id_of(ship.tow), ship.tow_size));
  for (const Countermeasure measure : ship.countermeasures) remarks.push_back(spoken(measure));
  if (state.plotted) remarks.push_back("course ready for " + state.name_of(*state.plotted));
  if (state.notorious) remarks.emplace_back("notorious");
  return remarks;
}

std::string points_of(const Crew& crew) {
  return formatted("{}, {}", counted(crew.character_points, "Character Point"),
                   counted(crew.fate_points, "Fate Point"));
}

std::vector<Spans> ship_facts(const Ship& ship) {
  const Energy& energy = ship.energy;
  const double rating = best_rating(ship);
  std::vector<Spans> rows{
      {"Drive rating", rating < ship.rating
                           ? Span(formatted("{}, with power for {}", rounded(ship.rating), rounded(rating)), Tone::bad)
                           : Span(rounded(ship.rating))},
      {"Move", formatted("{}, up to {}", ship.move, speed_name(top_speed(ship)))},
      {"Scale", formatted("{}, {}% empty", ship.scale, ship.empty)},
      {"Dice", formatted("manoeuvrability {}, sensors {}, hull {}", to_string(ship.manoeuvrability),
                         to_string(ship.sensors), to_string(ship.hull))}};
  if (energy.output) {
    rows.push_back({"Energy", formatted("{} of {} units; systems take {}, the drive {}, a jump {}", *plant_output(ship),
                                        *energy.output, energy.systems, energy.drive, energy.jump)});
  }
  return rows;
}

void sort_by_name(const State& state, std::vector<WorldId>& systems) {
  std::sort(systems.begin(), systems.end(), [&](const WorldId& one, const WorldId& other) {
    return std::pair(folded(state.name_of(one)), one) < std::pair(folded(state.name_of(other)), other);
  });
}

Node passage_node(const State& state, const Passage& passage) {
  return Node::map({{"from", state.name_of(passage.from)},
                    {"to", state.name_of(passage.to)},
                    {"days", passage.base.to_node()},
                    {"well_known", passage.well_known},
                    {"hazardous", passage.hazardous}});
}

void add_log_entry(Report& report, const State& state, const WorldId& id) {
  const World& world = state.log.at(id);
  Words about{world.visits > 0 ? counted(world.visits, "visit") : "never visited"};
  if (id != state.location) about.push_back(spoken(reach_between(state.here(), world)));
  if (world.hub) about.emplace_back("a trade hub");
  if (world.hazardous) about.emplace_back("hazardous");
  if (world.studied) about.emplace_back("studied");

  Node costs = Node::map();
  Words prices;
  for (const auto& [service, price] : world.costs) {
    costs.add(replaced(id_of(service), "-", "_"), price.amount());
    prices.push_back(formatted("{} {}", spoken(service), price));
  }
  Node times = Node::list();
  Words routes;
  for (const Passage& passage : state.gazetteer) {
    if (passage.from != id && passage.to != id) continue;
    const std::string& other = state.name_of(passage.from == id ? passage.to : passage.from);
    times.push(Node::map({{"to", other}, {"days", passage.base.to_node()}}));
    routes.push_back(formatted("{} {}", other, to_string(passage.base)));
  }
  report.data.find("systems")->push(Node::map({{"id", id},
                                               {"name", world.name},
                                               {"visits", world.visits},
                                               {"notes", world.notes},
                                               {"costs", costs},
                                               {"times", times}}));
  report.page.heading(world.name).line(capitalised(joined(about, ", ")) + ".");
  if (!world.notes.empty()) report.page.item("Notes: " + world.notes);
  if (!prices.empty()) report.page.item("Costs: " + joined(prices, "; "));
  if (!routes.empty()) report.page.item("Times: " + joined(routes, "; "));
}

}  // namespace

std::string whereabouts(const State& state) {
  if (state.in_jump()) return "in a jump to " + state.name_of(state.voyage->to);
  if (state.adrift()) {
    return formatted("adrift between {} and {}", state.name_of(state.voyage->from), state.name_of(state.voyage->to));
  }
  constexpr EnumMap<Position, std::string_view> phrases{{"in orbit at", "docked at", "on the surface at",
                                                         "at the transition point of", "at a moon of",
                                                         "at a neighbouring planet of", "at the outer limits of"}};
  return formatted("{} {}", phrases[state.ship.position], state.here().name);
}

Page situation_of(const State& state) {
  const std::string pace =
      state.in_jump() ? to_string(state.time_to_go()) + " to go" : "at " + speed_name(state.ship.speed);
  Page page;
  page.line_of({{date_of(state.clock), Tone::strong}, formatted(": {}, {}", whereabouts(state), pace)});
  page.line({formatted("{}, {}", state.credits, points_of(state.crew)), Tone::faint});
  if (const Words remarks = remarks_on(state); !remarks.empty()) {
    page.line({capitalised(joined(remarks, "; ")), Tone::warning});
  }
  if (const Words damaged = damage_list(state.ship); !damaged.empty()) {
    page.line({"Damaged: " + joined(damaged, ", "), Tone::bad});
  }
  return page;
}

Report status_of(const State& state) {
  const Node stored = state_to_node(state);
  Report report{.page = situation_of(state), .bare = formatted("{}: {}", date_of(state.clock), whereabouts(state))};
  report.data.set("days", state.clock.to_node()).set("date", date_of(state.clock));
  report.data.set("credits", state.credits.amount()).set("location", state.here().name);
  report.data.set("destination", state.voyage ? Node(state.name_of(state.voyage->to)) : Node());
  report.data.set("days_to_go", state.in_jump() ? state.time_to_go().to_node() : Node());
  report.data.set("adrift", state.adrift()).set("notorious", state.notorious);
  report.data.set("ship", stored["ship"]).set("crew", stored["crew"]);

  Words skills;
  for (const Skill skill : every<Skill>()) {
    skills.push_back(formatted("{} {}", id_of(skill), to_string(state.crew.skills[skill])));
  }
  report.page.heading("Ship").facts(ship_facts(state.ship));
  report.page.heading("Crew").line(capitalised(joined(skills, ", ")));
  if (!state.dark_side.empty()) report.page.heading("The drive's secret").line(state.dark_side);
  return report;
}

Report gazetteer_of(const State& state, std::vector<WorldId> systems) {
  if (systems.empty()) {
    std::set<WorldId> charted{state.trail.begin(), state.trail.end()};
    for (const Passage& passage : state.gazetteer) charted.insert({passage.from, passage.to});
    systems.assign(charted.begin(), charted.end());
    sort_by_name(state, systems);
  }
  std::map<WorldId, std::size_t> columns;
  Words names;
  for (const WorldId& id : systems) {
    if (columns.emplace(id, names.size() + 1).second) names.push_back(state.name_of(id));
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
    times.push(passage_node(state, passage).styled(Node::Style::one_line));
    lines.push_back(formatted("{}\t{}\t{}", passage.from, passage.to, decimal(passage.base.in(TimeUnit::days))));
  }
  Report report{.bare = joined(lines, "\n")};
  report.data.set("systems", Node::list({names.begin(), names.end()})).set("times", std::move(times));
  names.insert(names.begin(), "System");
  report.page.grid(std::move(names), std::move(rows));
  return report;
}

Report planet_log_of(const State& state, std::vector<WorldId> systems) {
  if (systems.empty()) {
    for (const auto& [id, world] : state.log) systems.push_back(id);
    sort_by_name(state, systems);
  }
  Report report{.bare = joined(systems, "\n")};
  report.data.set("systems", Node::list());
  for (const WorldId& id : systems) add_log_entry(report, state, id);
  return report;
}

Report words_of_move(const Procedure& procedure) {
  const auto explained = [](const Parameter& parameter) {
    return parameter.choices.empty() ? parameter.help
                                     : formatted("{}: {}", parameter.help, listed(parameter.choices, "or"));
  };
  std::vector<Spans> rows;
  if (procedure.operand) rows.push_back({{procedure.operand->value, Tone::accent}, explained(*procedure.operand)});
  Node words = Node::list();
  Words bare;
  for (const Parameter& parameter : procedure.parameters) {
    bare.push_back(parameter.is_switch() ? parameter.name : formatted("{}={}", parameter.name, parameter.value));
    rows.push_back({{bare.back(), Tone::accent}, explained(parameter)});
    words.push(Node::map({{"word", bare.back()}, {"help", explained(parameter)}}));
  }
  Report report{.bare = joined(bare, "\n")};
  report.data.set("move", procedure.name).set("words", std::move(words));
  report.page.heading(formatted("{} {}", procedure.name, procedure.synopsis())).line(procedure.summary + ".");
  if (!rows.empty()) report.page.facts(std::move(rows));
  return report;
}

}  // namespace starlane::opend6
