#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "sector/marks.hpp"

namespace starlane {

struct MapLink {
  Hex to;
  bool is_closed = false;
};

struct MapPlace {
  std::string name;
  /// The name of the polity that holds it, if one does.
  std::string polity = {};
  /// Whether the player can land there.
  bool is_open = true;
  std::vector<MapLink> links = {};
};

/// A map as a player knows it. It is read a hex at a time, so that drawing a part costs the same on a map of any size.
struct LocalMap {
  Hex here;
  std::function<std::optional<MapPlace>(Hex)> place_at;
  /// Whether the hex is on the map, with a system or without.
  std::function<bool(Hex)> has_hex;
  /// Where the player has something to do.
  std::vector<MapMarks::Pin> pins = {};
  /// What the legend calls a pin.
  std::string pin_meaning = "mission";
  /// The place that the whole campaign leads to next.
  std::optional<Hex> goal = {};
};

}  // namespace starlane
