#pragma once

#include "engine/called_total.hpp"
#include "games/opend6/actions/parameter.hpp"
#include "games/opend6/book/constants.hpp"

// The parameters that procedures of several chapters share.

namespace starlane::opend6 {

inline BoundParameter called_total() {
  return number(&Orders::total, "total", 0, largest_total, "The total that a player rolled, with every bonus");
}

inline Parameters roll_parameters() {
  return combined(
      dice(&Orders::skill, "skill", 1, "The die code of whoever rolls, such as 4D+2"),
      number(&Orders::character_points, "character-points", 0, 20, "Spend Character Points, for a die each"),
      toggle(&Orders::fate, "fate", "Spend a Fate Point, to double the skill"),
      number(&Orders::actions, "actions", 1, 20, "Actions in the round; each after the first costs 1D"),
      number(&Orders::modifier, "modifier", -100, 100, "Anything else that adds to the difficulty"),
      choice<Critical>(&Orders::critical, "critical", "What a wild 1 does"),
      text(&Orders::by, "by", "NAME", "The character who rolls, if not the one with the best skill"), called_total(),
      toggle(&Orders::wild_one, "wild-one", "The wild die of that total showed 1"),
      number(&Orders::highest, "highest", 1, 6, "The highest other die of that total, in case it is dropped"));
}

inline BoundParameter opposing_ship() {
  BoundParameter parameter =
      text(&Orders::against, "against", "SHIP", "A ship of the chase, whose pilot must be matched");
  parameter.needs_campaign = true;
  return parameter;
}

inline BoundParameter flight_conditions() {
  return choice<Conditions>(&Orders::conditions, "conditions", "The space flown through");
}

inline BoundParameter wing_flag() {
  return toggle(&Orders::wing, "wing", "The ship follows the lead of its formation");
}

/// The flags that tell a one-shot command what a campaign would know about its ship.
struct ShipFlags {
  using Flag = BoundParameter;

  Flag rating = real(&Ship::rating, "rating", least_rating, most_rating, "The drive rating (1)");
  Flag move = number(&Ship::move, "move", 1, largest_value, "The ship's Move, in space units");
  Flag scale = number(&Ship::scale, "scale", 0, 1'000, "The ship's scale (6)");
  Flag manoeuvrability =
      dice(&Ship::manoeuvrability, "manoeuvrability", 0, "The dice that the ship adds to manoeuvres");
  Flag sensors = dice(&Ship::sensors, "sensors", 0, "The dice that the ship adds to scans");
  Flag hull = dice(&Ship::hull, "hull", 1, "The dice with which the ship resists damage");
  Flag empty = number(&Ship::empty, "empty", 0, 100, "The percentage of the ship that is empty: +1 for each full 20");
  Flag output = number(&Energy::output, "plant-output", 0, largest_value, "The undamaged plant's energy units");
  Flag systems_energy =
      number(&Energy::systems, "systems-energy", 0, largest_value, "The units that all but the drives draw");
  Flag drive_energy = number(&Energy::drive, "drive-energy", 1, largest_value, "The in-system drive's standard units");
  Flag jump_energy = number(&Energy::jump, "jump-energy", 1, largest_value, "The interstellar drive's standard units");
  Flag speed = choice<Speed>(&Ship::speed, "speed", "The ship's present speed, if not cruising");
  Flag control = choice<Control>(&Ship::control, "control", "The state that an earlier roll left it in");
  Flag formation = choice<Formation>(&Ship::formation, "formation", "The formation that the ship is in");
  Flag link = choice<Link>(&Ship::link, "link", "What joins the ship to another");

  static Flag towing(Tow tow) {
    const auto store = [=](Request& request, const Node& /*value*/) {
      request.ship.tow = tow;
      request.ship.tow_size = movement_constants().towing.largest_percent;
    };
    return {flag_parameter("towing", "The ship has another in tow"), store, true};
  }
};

inline const ShipFlags& ship_flags() {
  static const ShipFlags flags;
  return flags;
}

}  // namespace starlane::opend6
