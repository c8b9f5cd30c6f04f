#include "games/opend6/crew/crew.hpp"

#include "games/opend6/actions/common_parameters.hpp"
#include "games/opend6/chase/chase.hpp"
#include "games/opend6/skills/roller.hpp"

namespace starlane::opend6 {
namespace {

/// A value with a sign is added to the points that there are.
int changed_points(int points, const std::string& key, const std::string& value) {
  const auto given = parse_integer(value);
  if (given && *given >= -largest_value && *given <= largest_value) {
    const int result = static_cast<int>(*given) + (value.starts_with('+') || value.starts_with('-') ? points : 0);
    if (result >= 0 && result <= largest_value) return result;
  }
  throw BadInput(
      formatted("'{}' must come to a whole number from 0 to {}, and '{}' does not", key, largest_value, value));
}

Character ordered_character(const State& state, const Orders& orders) {
  const Character* known = entry_named(state.characters, matching_name(names_in(state.characters), orders.name));
  Character character = known != nullptr ? *known : Character{checked_name(orders.name)};
  for (const auto& [key, value] : orders.entries) set_character_entry(character, key, value);
  return character;
}

Ship ordered_ship(const State& state, const Orders& orders) {
  Ship ship = state.ship;
  if (!orders.name.empty()) ship.name = checked_name(orders.name);
  for (const auto& [key, value] : orders.entries) set_ship_entry(ship, key, value);
  return ship;
}

}  // namespace

void set_skill_code(SkillCodes& codes, const std::string& key, const std::string& value, const Words& other_keys) {
  constexpr std::size_t most_skills = 200;
  if (key.empty()) throw BadInput(formatted("'{}' needs the name of a skill before it", value));
  if (value == "none") {
    if (codes.erase(key) == 0) throw BadInput(formatted("there are no dice for '{}' to remove", key));
    return;
  }
  if (lower_case(value).find('d') == std::string::npos) {
    const auto near = closest_word(key, other_keys);
    throw BadInput(near ? unknown_word("key", key, other_keys)
                        : formatted("'{}' takes a die code such as 4D+2, not '{}'", key, value));
  }
  codes[key] = read_dice(key, value, least_dice_of(key));
  if (codes.size() > most_skills) throw BadInput(formatted("there can be at most {} skills", most_skills));
}

void set_character_entry(Character& character, const std::string& key, const std::string& value) {
  if (key == "character-points") {
    character.points.character = changed_points(character.points.character, key, value);
  } else if (key == "fate-points") {
    character.points.fate = changed_points(character.points.fate, key, value);
  } else {
    set_skill_code(character.skills, key, value, {"character-points", "fate-points"});
  }
}

void set_ship_entry(Ship& ship, const std::string& key, const std::string& value) {
  const ShipFlags& flags = ship_flags();
  Words keys;
  for (const BoundParameter* figure :
       {&flags.rating, &flags.move, &flags.scale, &flags.manoeuvrability, &flags.sensors, &flags.hull, &flags.empty,
        &flags.output, &flags.systems_energy, &flags.drive_energy, &flags.jump_energy}) {
    keys.push_back(figure->name);
    if (figure->name != key) continue;
    Request request{.ship = ship};
    figure->store(request, figure->read(value));
    ship = request.ship;
    return;
  }
  throw BadInput(unknown_word("key", key, keys));
}

std::string checked_name(std::string_view name) {
  if (is_usable_name(name)) return std::string(trimmed(name));
  throw BadInput("a name must be one short line, with a letter or a digit in it and no '='");
}

Refusal forbids_new_name(const State& state, const std::string& name) {
  const Words names = state.names();
  for (const std::string& taken : names) {
    if (slug(taken) == slug(name)) return formatted("the name {} is taken", taken);
  }
  return names.size() < most_named ? "" : formatted("there can be at most {} characters and other ships", most_named);
}

Refusal forbids_character(const Plan& plan) {
  const std::string name = ordered_character(plan.state, plan.orders).name;
  return entry_named(plan.state.characters, name) != nullptr ? "" : forbids_new_name(plan.state, name);
}

void record_character(RuleContext& context) {
  State& state = context.state;
  const Character character = ordered_character(state, context.orders);
  Character* known = entry_named(state.characters, character.name);
  context.referee.tell("character", "{} {}: {}; {}.", character.name, known != nullptr ? "now has" : "joins the crew",
                       to_string(character.skills), to_string(character.points));
  if (known != nullptr) {
    *known = character;
    return;
  }
  state.characters.push_back(character);
  state.table_play = true;
}

Refusal forbids_ship_change(const Plan& plan) {
  ordered_ship(plan.state, plan.orders);
  return {};
}

void record_ship(RuleContext& context) {
  context.ship = ordered_ship(context.state, context.orders);
  Words changes;
  if (!context.orders.name.empty()) changes.push_back("the name " + context.ship.name);
  for (const auto& [key, value] : context.orders.entries) changes.push_back(formatted("{} {}", key, value));
  context.referee.tell("ship", "The ship now has {}.", listed(changes));
}

Refusal forbids_dismissal(const Plan& plan) {
  required_name(plan.state.names(), plan.orders.name, "character or ship");
  return {};
}

void dismiss(RuleContext& context) {
  State& state = context.state;
  const std::string name = matching_name(state.names(), context.orders.name);
  const auto has_the_name = [&](const auto& each) { return each.name == name; };
  if (std::erase_if(state.characters, has_the_name) > 0) {
    context.referee.tell("dismissed", "{} leaves the crew.", name);
    return;
  }
  std::erase_if(state.chase->ships, has_the_name);
  context.referee.tell("dismissed", "{} is out of the chase.", name);
  if (state.chase->ships.empty()) end_chase(context);
}

}  // namespace starlane::opend6
