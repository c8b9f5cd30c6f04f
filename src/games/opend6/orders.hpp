#pragma once

#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "games/opend6/book/terms.hpp"
#include "oracle/die_code.hpp"

namespace starlane::opend6 {

/// The options that the player gave for one procedure. Each procedure reads only the fields that it declares.
struct Orders {
  // Any roll.
  std::optional<DieCode> skill;
  int character_points = 0;
  bool fate = false;
  int actions = 1;
  int modifier = 0;
  std::optional<Critical> critical;
  /// The name of whoever rolls, as it was typed.
  std::string by;
  /// What a player rolled at the table, whether its wild die showed 1, and its highest other die.
  std::optional<int> total;
  bool wild_one = false;
  std::optional<int> highest;
  std::optional<DieCode> enemy;
  /// The name of a ship of the chase, as it was typed.
  std::string against;
  bool wing = false;
  /// The id of the skill of a `check`.
  std::string tested;
  std::optional<int> difficulty;

  // Flight and navigation.
  std::optional<Position> position;
  std::optional<Reach> reach;
  std::optional<double> base_days;
  bool well_known = false;
  bool hazardous = false;
  std::optional<double> at_rating;
  std::string from;
  std::string to;
  std::optional<Course> course;
  bool hasty = false;
  bool no_computer = false;
  int extra_hours = 0;
  int saved_hours = 0;
  int obstacles = 0;
  std::optional<Renown> renown;

  // Sensors.
  Scan scan = Scan::basic;
  std::set<Signature> target;
  std::optional<int> scale_difference;
  std::optional<int> interference;
  Countermeasure countermeasure = Countermeasure::none;
  bool hardwired = false;
  Ambush ambush = Ambush::in_system;
  bool inspect = false;

  // Movement.
  std::optional<Speed> new_speed;
  std::optional<Conditions> conditions;
  bool near_obstacle = false;
  Stunt stunt = Stunt::easy_turn;
  LandingArea area = LandingArea::ordinary;
  bool rough = false;
  bool steep = false;
  Angle angle = Angle::square;
  int yielding = 0;
  int damage = 0;

  // Other ships.
  Formation formation = Formation::vee;
  std::optional<int> ships;
  std::optional<DieCode> helm;
  std::optional<DieCode> captain;
  Boarding boarding = Boarding::shuttle;
  int tube = 0;
  bool untethered = false;
  Entry entry = Entry::explosives;
  Tow tow = Tow::in_system;
  std::optional<int> size;
  Tie tie = Tie::link;

  // Upkeep.
  std::optional<Part> part;
  int steps = 1;
  std::optional<int> hours;
  std::optional<Service> service;
  int amount = 0;
  std::string remark;

  // Characters and named ships.
  std::string name;
  /// Each KEY=VALUE that followed the name, with its key as an id.
  std::vector<std::pair<std::string, std::string>> entries;
};

}  // namespace starlane::opend6
