// Named characters, the named ship, and chases.

#include "games/opend6/actions/common_parameters.hpp"
#include "games/opend6/actions/procedure.hpp"
#include "games/opend6/book/spellings.hpp"
#include "games/opend6/chase/chase.hpp"
#include "games/opend6/crew/crew.hpp"
#include "games/opend6/movement/movement.hpp"

namespace starlane::opend6 {
namespace {

void store_name_and_entries(Request& request, const Node& words) {
  Orders& orders = request.orders;
  for (const Node& item : words.items()) {
    const std::string& word = item.as_text();
    const std::size_t equals = word.find('=');
    if (equals == std::string::npos) {
      if (!orders.entries.empty()) throw BadInput(formatted("'{}' follows the name, so it must be KEY=VALUE", word));
      orders.name += (orders.name.empty() ? "" : " ") + word;
      continue;
    }
    const std::string key = id_for(word.substr(0, equals));
    for (const auto& [earlier, value] : orders.entries) {
      if (earlier == key) throw BadInput(formatted("'{}' is given twice", key));
    }
    orders.entries.emplace_back(key, word.substr(equals + 1));
  }
}

/// The keys may be any skills, so they cannot be declared as options.
BoundParameter name_and_entries(const char* label, const char* help) {
  return {{.name = "who", .kind = Parameter::Kind::words, .label = label, .help = help}, store_name_and_entries};
}

}  // namespace

Procedures chase_procedures() {
  return {
      {.name = "character",
       .summary = "Add a named character, or change one",
       .when = When::always,
       .operand = name_and_entries("NAME [KEY=VALUE]...",
                                   "Any skill, as in piloting=5D+1 or dodge=none; and "
                                   "character-points or fate-points, as N, +N or -N"),
       .forbids = forbids_character,
       .run = record_character},
      {.name = "ship",
       .summary = "Name the crew's ship, or change its figures",
       .when = When::always,
       .operand = name_and_entries("[NAME] [KEY=VALUE]...",
                                   "The keys are rating, move, scale, manoeuvrability, sensors, hull, empty, "
                                   "plant-output, systems-energy, drive-energy and jump-energy"),
       .forbids = forbids_ship_change,
       .run = record_ship},
      {.name = "chase",
       .summary = "Begin a chase with another ship, add a ship to it, or change one",
       .operand =
           name_and_entries("NAME [KEY=VALUE]...",
                            "A new ship needs piloting=CODE, move=N, and behind=N or ahead=N. It may have speed, "
                            "manoeuvrability, gunnery, damage and any other dice"),
       .forbids = forbids_chase,
       .run = record_other_ship},
      {.name = "conditions",
       .summary = "Set the flight conditions, which last until they change",
       .operand = flight_conditions(),
       .offer = "The flight conditions become {}",
       .run = tell_conditions},
      {.name = "evade",
       .summary = "Dodge the fire of a ship of the chase",
       .operand = text(&Orders::name, "who", "SHIP", "The ship that fires"),
       .parameters = roll_parameters(),
       .forbids = forbids_evading,
       .run = evade},
      {.name = "round",
       .summary = "End the round: the pilots hold their speeds, and the ranges change",
       .parameters = combined(flight_conditions(),
                              toggle(&Orders::near_obstacle, "near-obstacle", "Losing control means a collision"),
                              roll_parameters()),
       .forbids = forbids_ending_the_round,
       .run = end_round},
      {.name = "end-chase", .summary = "End the chase", .forbids = forbids_unless_chasing, .run = end_chase},
      {.name = "dismiss",
       .summary = "Remove a character, or a ship of the chase",
       .when = When::always,
       .operand = text(&Orders::name, "who", "NAME", "A character or a ship"),
       .forbids = forbids_dismissal,
       .run = dismiss},
  };
}

}  // namespace starlane::opend6
