#include "document/fields.hpp"
#include "games/opend6/book/constants.hpp"
#include "games/opend6/drive_systems/drive_systems.hpp"
#include "games/opend6/movement/movement.hpp"
#include "games/opend6/skills/roller.hpp"
#include "games/opend6/views/views.hpp"

namespace starlane::opend6 {
namespace {

Words damage_list(const Ship& ship) {
  Words damaged;
  for (const Part part : every<Part>()) {
    const int steps = ship.damage[part];
    if (steps > 0)
      damaged.push_back(steps == 1 ? id_as_words(part) : formatted("{} ({} steps)", id_as_words(part), steps));
  }
  return damaged;
}

/// Whatever about the ship is out of the ordinary, damage aside.
Words remarks_on(const State& state) {
  const Ship& ship = state.ship;
  Words remarks;
  if (state.conditions != Conditions::clear) {
    remarks.push_back(
        formatted("{} (+{})", conditions_name(state.conditions), movement_constants().conditions[state.conditions]));
  }
  if (ship.party_aboard) remarks.emplace_back("a party is on another ship");
  if (ship.out_of_control()) remarks.emplace_back("out of control");
  if (ship.control == Control::skidding) remarks.emplace_back("in a retro skid");
  if (ship.formation) remarks.push_back(formatted("in {} formation", id_of(*ship.formation)));
  if (ship.link != Link::none) remarks.push_back(formatted("joined to a ship by {}", id_as_words(ship.link)));
  if (ship.tow != Tow::none) remarks.push_back(formatted("towing ({}, {}%)", id_of(ship.tow), ship.tow_size));
  for (const Countermeasure measure : ship.countermeasures) remarks.push_back(id_as_words(measure));
  if (state.plotted) remarks.push_back("course ready for " + state.name_of(*state.plotted));
  if (state.notorious) remarks.emplace_back("notorious");
  return remarks;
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

void add_ship_data(Node& data, const Ship& ship) {
  data.add("ship", ship.type).add("rating", decimal_node(ship.rating)).add("move", ship.move);
  data.add("scale", ship.scale).add("empty_percent", ship.empty);
  data.add("manoeuvrability", to_node(ship.manoeuvrability));
  data.add("sensor_dice", to_node(ship.sensors)).add("hull_dice", to_node(ship.hull));
  data.add("plant_output", to_node(ship.energy.output)).add("systems_energy", ship.energy.systems);
  data.add("drive_energy", ship.energy.drive).add("jump_energy", ship.energy.jump);

  data.add("position", ship.position).add("speed", ship.speed).add("control", ship.control);
  data.add("formation", to_node(ship.formation)).add("link", ship.link);
  data.add("tow", ship.tow).add("tow_size", ship.tow_size);
  data.add("countermeasures", to_node(ship.countermeasures)).add("interference", ship.interference);
  Node damaged = Node::list();
  for (const Part part : every<Part>()) {
    if (ship.damaged(part)) damaged.push(Node::map({{"part", part}, {"steps", ship.damage[part]}}));
  }
  data.add("damaged_parts", std::move(damaged));
}

void add_crew_data(Node& data, const Crew& crew) {
  Node skills = Node::map();
  for (const Skill skill : every<Skill>()) skills.add(replaced(id_of(skill), "-", "_"), to_node(crew.skills[skill]));
  data.add("skills", std::move(skills));
  data.add("character_points", crew.points.character).add("fate_points", crew.points.fate);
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

Spans warnings_of(const State& state) {
  Spans lines;
  if (const Words remarks = remarks_on(state); !remarks.empty())
    lines.emplace_back(capitalised(joined(remarks, "; ")), Tone::warning);
  if (const Words damaged = damage_list(state.ship); !damaged.empty())
    lines.emplace_back("Damaged: " + joined(damaged, ", "), Tone::bad);
  return lines;
}

Page situation_of(const State& state) {
  const std::string pace =
      state.in_jump() ? to_string(state.time_to_go()) + " to go" : "at " + speed_name(state.ship.speed);
  Page page;
  page.line_of({{date_of(state.clock), Tone::strong}, formatted(": {}, {}", whereabouts(state), pace)});
  Words holdings{formatted("{}", state.credits)};
  if (!state.ship.name.empty()) holdings.insert(holdings.begin(), state.ship.name);
  if (state.characters.empty()) holdings.push_back(to_string(state.crew.points));
  for (const Character& each : state.characters)
    holdings.push_back(formatted("{} ({} CP, {} FP)", each.name, each.points.character, each.points.fate));
  page.line({joined(holdings, ", "), Tone::faint});
  for (const Span& warning : warnings_of(state)) page.line(warning);
  if (state.chase)
    page.line({chase_title(state), Tone::strong})
        .grid({"Ship", "Range", "Speed", "Move", "Dice"}, chase_rows(*state.chase));
  return page;
}

Report status_view(const State& state, const Setting& setting, const VerbArguments& /*arguments*/) {
  Report report{.page = situation_of(state), .bare = place_id(state, setting, state.location)};
  Node& data = report.data;
  data.add("days", state.clock.to_node()).add("date", date_of(state.clock)).add("credits", state.credits.amount());
  data.add("location", report.bare).add("location_name", state.here().name);
  data.add("destination", state.voyage ? Node(place_id(state, setting, state.voyage->to)) : Node());
  data.add("destination_name", state.voyage ? Node(state.name_of(state.voyage->to)) : Node());
  data.add("days_to_go", state.in_jump() ? state.time_to_go().to_node() : Node());
  data.add("adrift", state.adrift()).add("notorious", state.notorious);
  add_ship_data(data, state.ship);
  add_crew_data(data, state.crew);
  data.add("ship_name", state.ship.name.empty() ? Node() : Node(state.ship.name));
  data.add("characters", to_node(state.characters)).add("conditions", state.conditions);
  data.add("party_aboard", state.ship.party_aboard)
      .add("chase", to_node(state.chase))
      .add("table_play", state.table_play);

  Words skills;
  for (const Skill skill : every<Skill>()) {
    skills.push_back(formatted("{} {}", id_of(skill), to_string(state.crew.skills[skill])));
  }
  report.page.heading("Ship").facts(ship_facts(state.ship));
  report.page.heading("Crew");
  for (const Character& each : state.characters)
    report.page.line_of(
        {{each.name, Tone::strong}, formatted(": {}; {}", to_string(each.skills), to_string(each.points))});
  report.page.line(state.characters.empty()
                       ? capitalised(joined(skills, ", "))
                       : formatted("Anyone else: {}; {}", joined(skills, ", "), to_string(state.crew.points)));
  if (!state.dark_side.empty()) report.page.heading("The drive's secret").line(state.dark_side);
  return report;
}

}  // namespace starlane::opend6
