#pragma once

#include <optional>
#include <vector>

#include "games/star_trader/geography/world.hpp"
#include "games/star_trader/state/trader.hpp"

namespace starlane::star_trader::advice {

/// How far each port is from a distant goal, going from port to port. A straight line would lead a trader into voids
/// and into the space of polities that bar it.
class FarRoute {
 public:
  /// Measures again only if the goal, the ship's range or the polities that bar it have changed.
  void update(Hex goal, const Trader& trader, const World& known_world);

  /// Roughly the ticks that it takes to get from a hex to the goal.
  double ticks_from(Hex hex) const;
  /// The next port on the best way, if the hex is a port from which one is known.
  std::optional<Hex> next_port_from(Hex hex) const;

 private:
  struct Inputs {
    Hex goal;
    int reach = 1;
    EnumMap<Faction, int> disfavour;

    bool operator==(const Inputs&) const = default;
  };
  struct Waypoint {
    Hex hex;
    double ticks = 0;
    std::optional<Hex> next = {};
  };

  const Waypoint* find(Hex hex) const;
  void list_waypoints(const World& known_world);
  void measure(const World& known_world);

  std::optional<Inputs> inputs_;
  /// Sorted by hex.
  std::vector<Waypoint> waypoints_;
};

}  // namespace starlane::star_trader::advice
