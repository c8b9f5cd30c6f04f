#include "games/opend6/crew/ship_file.hpp"

#include <set>

#include "document/fields.hpp"
#include "document/read.hpp"
#include "games/opend6/book/spellings.hpp"
#include "games/opend6/crew/crew.hpp"

namespace starlane::opend6 {
namespace {

constexpr std::string_view ship_format = "starlane-ship";

/// Passes a value's text to code that was written for typed words, and gives its errors the value's line.
void read_at_its_line(const Node& value, const std::function<void(const std::string&)>& read) {
  if (value.is_null()) value.fail(formatted("'{}' needs a value", value.key()));
  const std::string& typed = value.as_text();
  try {
    read(typed);
  } catch (const BadInput& mistake) {
    value.fail(mistake.what());
  }
}

std::string name_in(const Node& map) {
  std::string name;
  read_at_its_line(map["name"], [&](const std::string& typed) { name = checked_name(typed); });
  return name;
}

/// Two spellings of one key would otherwise replace each other in silence.
std::string first_use_of_key(const Node& entry, std::set<std::string>& used) {
  std::string key = id_for(entry.key());
  if (!used.insert(key).second) entry.fail(formatted("'{}' is given twice", key));
  return key;
}

Character read_character(const Node& node) {
  static_cast<void>(node.entries());
  node.refuse_keys_but({"name", "skills", "character_points", "fate_points"});
  Character character{name_in(node)};
  if (const Node* points = node.find("character_points")) character.points.character = points->as_int(0, largest_value);
  if (const Node* points = node.find("fate_points")) character.points.fate = points->as_int(0, largest_value);
  const Node* skills = node.find("skills");
  if (skills == nullptr) return character;
  std::set<std::string> used;
  for (const Node& entry : skills->entries()) {
    const std::string key = first_use_of_key(entry, used);
    read_at_its_line(entry, [&](const std::string& typed) { set_skill_code(character.skills, key, typed, {}); });
  }
  return character;
}

std::vector<Character> read_characters(const Node& list) {
  State aboard;
  for (const Node& node : list.items()) {
    Character character = read_character(node);
    if (const Refusal refusal = forbids_new_name(aboard, character.name); !refusal.empty()) node.fail(refusal);
    aboard.characters.push_back(std::move(character));
  }
  return aboard.characters;
}

}  // namespace

ShipFile read_ship_file(const TextFile& file) {
  const Node root = read_document(file);
  if (root.find("format") == nullptr)
    throw BadInput(file.at_line(1), formatted("a ship file needs the line 'format: {}/1'", ship_format));
  format_version(root["format"], ship_format, 1);
  ShipFile contents{{.type = "custom"}};
  std::set<std::string> used;
  for (const Node& entry : root.entries()) {
    const std::string key = first_use_of_key(entry, used);
    if (key == "characters") {
      contents.characters = read_characters(entry);
    } else if (key == "name") {
      read_at_its_line(entry, [&](const std::string& typed) { contents.ship.name = checked_name(typed); });
    } else if (key != "format") {
      read_at_its_line(entry, [&](const std::string& typed) { set_ship_entry(contents.ship, key, typed); });
    }
  }
  return contents;
}

Node ship_file_node(const ShipFile& contents) {
  const Ship& ship = contents.ship;
  Node node = Node::map({{"format", formatted("{}/1", ship_format)}});
  if (!ship.name.empty()) node.add("name", ship.name);
  node.add("rating", decimal_node(ship.rating));
  if (ship.move > 0) node.add("move", ship.move);
  node.add("scale", ship.scale).add("manoeuvrability", to_node(ship.manoeuvrability));
  node.add("sensors", to_node(ship.sensors));
  if (ship.hull.dice > 0) node.add("hull", to_node(ship.hull));
  node.add("empty", ship.empty);
  if (ship.energy.output) node.add("plant_output", *ship.energy.output);
  node.add("systems_energy", ship.energy.systems);
  if (ship.energy.drive > 0) node.add("drive_energy", ship.energy.drive);
  if (ship.energy.jump > 0) node.add("jump_energy", ship.energy.jump);
  node.add("characters", to_node(contents.characters));
  return node;
}

}  // namespace starlane::opend6
