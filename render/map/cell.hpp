#pragma once

#include "render/map/icons.hpp"
#include "render/map/territories.hpp"

namespace starlane::render {

/// Something small that goes wherever its hex has room: the hex's number, or an icon.
struct Badge {
  enum class Kind { number, ship, pin, secret };

  Kind kind = Kind::number;
  Items items;
  Box box;
  /// The position relative to the hex's centre. It is absent until placed, or if there is no room.
  std::optional<Point> at;
  /// Whether routes must avoid this badge, because it could not avoid them.
  bool fixed = false;
};

/// A line of a large name, which reaches into this hex from the next one.
struct Overhang {
  Hex owner;
  Box box;
};

/// A system's name on one or two lines, and its profile if the map shows those.
struct SystemName {
  std::vector<Text> lines;
  std::optional<Text> profile;

  std::vector<Box> boxes() const;
};

/// The contents of one hex. Positions are relative to its centre. Only a large name enters its gutter.
struct Cell {
  Hex hex;
  const System* system = nullptr;
  /// The emblem's radius, or 0 for an empty hex.
  double radius = 0;
  /// How much larger than usual the emblem and its icons are drawn.
  double scale = 1;
  std::optional<Point> resource_at;
  std::optional<Point> hazard_at;
  /// Only a capital has a crown.
  std::optional<Point> crown_at;
  Colour crown_colour;
  SystemName name;
  std::vector<Text> labels;
  /// The areas covered by icons, the name, labels and fixed badges.
  std::vector<Box> taken;
  std::vector<Overhang> overhangs;
  std::vector<Badge> badges;

  void add_label(Text label);
  void replace_name(SystemName new_name);
  /// How far the emblem and the icons beside it reach above and below the centre.
  double reach() const { return std::max(radius, 10 * scale); }
  /// Whether the box overlaps an icon, a name, a label or a placed badge.
  bool overlaps(Box box) const;
};

/// Places a system's emblem and icons. `capital_of` is null unless the system is a capital.
Cell system_cell(const System& system, const Territory* territory, const Territory* capital_of, const View& view);
/// Labels an empty hex with its subsector's letter, and the sector's name if one is given.
Cell letter_cell(Hex hex, char letter, const std::string& sector_name, const View& view, const Theme& theme);

Badge number_badge(const std::string& number, double least_size, const Theme& theme);
Badge icon_badge(Badge::Kind kind, Items icon, double radius = icon_radius);

/// Places each badge clear of `avoided`, which are points relative to the cell's centre. If a badge has no such place,
/// it becomes fixed and this returns false: the routes must then be plotted again.
bool place_badges(Cell& cell, const std::vector<Point>& avoided);

}  // namespace starlane::render
