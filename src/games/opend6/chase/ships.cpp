#include "games/opend6/actions/parameter.hpp"
#include "games/opend6/chase/chase.hpp"
#include "games/opend6/crew/crew.hpp"
#include "games/opend6/movement/movement.hpp"
#include "games/opend6/skills/roller.hpp"

namespace starlane::opend6 {
namespace {

const std::vector<OtherShip>& other_ships_in(const State& state) {
  static const std::vector<OtherShip> none;
  return state.chase ? state.chase->ships : none;
}

void set_other_ship_entry(OtherShip& other, const std::string& key, const std::string& value) {
  if (key == "move") {
    other.move = number_parameter("move", 1, largest_value, "").read(value).as_int();
  } else if (const auto bearing = find_enum<Bearing>(key); bearing || key == "range") {
    other.range = number_parameter(key.c_str(), 0, largest_value, "", Parameter::Kind::real).read(value).as_real();
    other.bearing = bearing.value_or(other.bearing);
  } else if (key == "speed") {
    other.speed = parse_enum<Speed>(value, "speed");
  } else {
    set_skill_code(other.dice, key, value, {"move", "range", "behind", "ahead", "speed"});
  }
}

OtherShip ordered_other_ship(const State& state, const Orders& orders) {
  const std::vector<OtherShip>& ships = other_ships_in(state);
  const OtherShip* known = entry_named(ships, matching_name(names_in(ships), orders.name));
  constexpr double not_given = -1;
  OtherShip other = known != nullptr
                        ? *known
                        : OtherShip{.name = checked_name(orders.name), .speed = state.ship.speed, .range = not_given};
  for (const auto& [key, value] : orders.entries) set_other_ship_entry(other, key, value);
  Words missing;
  if (!other.dice.contains("piloting")) missing.emplace_back("piloting=CODE");
  if (known == nullptr && other.move == 0) missing.emplace_back("move=N");
  if (other.range < 0) missing.emplace_back("behind=N or ahead=N");
  if (!missing.empty()) throw BadInput(formatted("{} needs {}", other.name, listed(missing)));
  return other;
}

}  // namespace

const OtherShip& ship_of_the_chase(const State& state, std::string_view typed) {
  const std::vector<OtherShip>& ships = other_ships_in(state);
  return *entry_named(ships, required_name(names_in(ships), typed, "ship"));
}

const OtherShip* ship_that_rolls(const State& state, const Orders& orders) {
  return orders.by.empty() ? nullptr : entry_named(other_ships_in(state), matching_name(state.names(), orders.by));
}

std::string range_of(const OtherShip& other) {
  return other.range == 0 ? "alongside" : formatted("{} {}", rounded(other.range), id_of(other.bearing));
}

Refusal forbids_chase(const Plan& plan) {
  const std::string name = ordered_other_ship(plan.state, plan.orders).name;
  if (plan.state.ship.position == Position::docked) return "the ship is docked; leave with 'speed cautious' first";
  if (plan.state.ship.move == 0) return "the crew's ship needs a Move; give it one, as in 'ship move=8'";
  return entry_named(other_ships_in(plan.state), name) != nullptr ? "" : forbids_new_name(plan.state, name);
}

void record_other_ship(RuleContext& context) {
  State& state = context.state;
  const OtherShip other = ordered_other_ship(state, context.orders);
  if (!state.chase) {
    state.chase = Chase{};
    state.table_play = true;
    context.referee.tell("chase_began", "A chase begins with {}.", other.name);
  }
  OtherShip* known = entry_named(state.chase->ships, other.name);
  if (known != nullptr) {
    *known = other;
  } else {
    state.chase->ships.push_back(other);
  }
  context.referee.tell("other_ship", "{} {} {}, at {} with Move {}: {}.", other.name,
                       known != nullptr ? "is now" : "joins the chase", range_of(other), speed_name(other.speed),
                       other.move, to_string(other.dice));
}

Refusal forbids_unless_chasing(const Plan& plan) {
  return plan.state.chase ? "" : "there is no chase; begin one, as in 'chase Red Fang piloting=4D move=8 behind=20'";
}

void end_chase(RuleContext& context) {
  context.referee.tell("chase_ended", "The chase ends in round {}.", context.state.chase->round);
  context.state.chase.reset();
}

void leave_the_scene(RuleContext& context) {
  if (context.state.chase) end_chase(context);
  context.state.conditions = Conditions::clear;
  context.ship.party_aboard = false;
}

}  // namespace starlane::opend6
