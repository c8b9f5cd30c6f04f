#include "games/opend6/state/start.hpp"

#include "document/fields.hpp"
#include "document/read.hpp"
#include "engine/known_systems.hpp"
#include "engine/setup.hpp"
#include "games/opend6/actions/common_parameters.hpp"
#include "games/opend6/crew/ship_file.hpp"
#include "games/opend6/gazetteer/gazetteer.hpp"

namespace starlane::opend6 {
namespace {

const Node& starting_constants() {
  static const Node constants = read_builtin("tables/opend6/start.yaml");
  return constants;
}

Ship ship_of_design(const Setup& setup) {
  const Node& designs = starting_constants()["ships"];
  Words kinds;
  for (const Node& design : designs.entries()) kinds.push_back(design.key());
  const Node kind = choice_parameter("ship", kinds, "").read(value_of(setup, "ship").value_or(kinds.front()));
  const Node& design = designs[kind.as_text()];

  Node stored = to_node(Ship{.type = design.key()});
  for (const Node& value : design["ship"].entries()) stored.set(value.key(), value);
  return from_node<Ship>(stored);
}

ShipFile starting_ship(const Setup& setup) {
  const auto path = value_of(setup, "ship-file");
  if (path && setup.contains("ship")) throw BadInput("give --ship or --ship-file, not both");
  ShipFile start = path ? read_ship_file(read_text_file(*path)) : ShipFile{ship_of_design(setup)};
  if (const auto rating = value_of(setup, "rating")) start.ship.rating = ship_flags().rating.read(*rating).as_real();
  return start;
}

Crew starting_crew(const Setup& setup) {
  auto crew = from_node<Crew>(starting_constants()["crew"]);
  for (const std::string& given : values_of(setup, "skill")) {
    const auto parts = split(given, '=');
    if (parts.size() != 2)
      throw BadInput(formatted("--skill takes SKILL=CODE, such as piloting=5D+1, not '{}'", given));
    const auto skill = parse_enum<Skill>(parts[0], "skill");
    crew.skills[skill] = read_dice(id_of(skill), parts[1], 1);
  }
  return crew;
}

Destination home_of(const State& state, const Region* region, const Setup& setup, Referee& referee) {
  const std::optional<std::string> named = value_of(setup, "start");
  if (const System* best = region != nullptr ? likeliest_start(*region) : nullptr) {
    return destination_on_map(*region, named ? find_known_system(*region, *named) : *best);
  }
  Destination home =
      named ? new_world(state, *named, {}, Reach::same_sector) : rumoured_world(state, {}, Reach::same_sector, referee);
  home.world.hub = true;
  home.world.hazardous = false;
  return home;
}

}  // namespace

std::vector<SetupFlag> setup_flags() {
  std::vector<Option> ships;
  for (const Node& design : starting_constants()["ships"].entries()) {
    ships.push_back({design.key(), design["summary"].as_text()});
  }
  return {{.name = "ship",
           .value = "SHIP",
           .help = "The crew's ship",
           .choices = ships,
           .asked = true,
           .applies = [](const Setup& given) { return !given.contains("ship-file"); }},
          {.name = "ship-file", .value = "FILE", .help = "A ship and its characters, from a ship file"},
          {.name = "rating", .value = "N", .help = "The ship's drive rating"},
          {.name = "skill", .value = "SKILL=CODE", .help = "One of the crew's skills: piloting=5D+1", .repeats = true},
          {.name = "start", .value = "SYSTEM", .help = "The first system; any name, without a sector"}};
}

State starting_state(const Setting& setting, const Setup& setup, Referee& referee) {
  const ShipFile start = starting_ship(setup);
  State state{.credits = from_node<Credits>(starting_constants()["credits"]),
              .ship = start.ship,
              .crew = starting_crew(setup),
              .characters = start.characters,
              .table_play = !start.characters.empty()};
  Destination home = home_of(state, setting.region.get(), setup, referee);
  home.world.visits = 1;
  enter_in_log(state, home);
  state.location = home.id;
  state.trail = {home.id};
  referee.record_payment(state.credits, "started", "The crew starts in orbit at {}, with {} and a drive rated {}.",
                         home.world.name, state.credits, rounded(state.ship.rating));
  hear_of_systems(state, setting.region.get(), referee);
  return state;
}

}  // namespace starlane::opend6
