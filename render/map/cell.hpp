#pragma once

#include "render/map/icons.hpp"
#include "render/map/territories.hpp"

namespace starlane::render {

/// Something small that goes wherever its hex has room: the hex's number, or an icon.
struct Badge {
  enum class Kind { number, ship, pin, secret };

  Kind kind = Kind::number;
  /// Round the origin.
  Items items;
  Box box;
  /// From the hex's centre. Absent until it is placed, and if there is no room at all.
  std::optional<Point> at;
  /// Whether routes must keep clear of it, because it could not keep clear of them.
  bool fixed = false;
};

/// What stands in one hex. All is measured from the hex's centre, and stays out of its gutter.
struct Cell {
  Hex hex;
  const System* system = nullptr;
  /// Of the emblem; 0 for empty space.
  double radius = 0;
  /// How much larger than usual the emblem and its icons are drawn.
  double scale = 1;
  /// Where the icons stand, for a system that has them.
  std::optional<Point> resource_at;
  std::optional<Point> hazard_at;
  std::vector<Text> labels;
  /// The room that icons, labels and fixed badges take.
  std::vector<Box> taken;
  std::vector<Badge> badges;

  void add_label(Text label);
};

/// Lays out a system's emblem, icons, name and, if `with_profile`, its profile.
Cell system_cell(const System& system, const Territory* territory, bool with_profile, const Theme& theme);
/// An empty hex that names the territory round it.
Cell territory_cell(Hex hex, const Territory& territory);
/// An empty hex that shows its subsector's letter, over the name of the sector if one is given.
Cell letter_cell(Hex hex, const std::string& sector_name, const Theme& theme);

}  // namespace starlane::render
