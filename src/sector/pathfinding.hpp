#pragma once

#include <compare>
#include <functional>
#include <optional>
#include <vector>

#include "core/hex.hpp"

namespace starlane {

/// What a way costs: `first` decides, and the others break ties. None is negative.
struct PathCost {
  int first = 0;
  int second = 0;
  int third = 0;
  int fourth = 0;

  constexpr auto operator<=>(const PathCost&) const = default;
  constexpr PathCost operator+(PathCost more) const {
    return {first + more.first, second + more.second, third + more.third, fourth + more.fourth};
  }
};

/// One way out of a hex.
struct PathMove {
  Hex to;
  int fuel = 0;
  PathCost cost;
  /// The caller's own mark, to tell apart two moves between the same hexes.
  int kind = 0;
};

/// A journey to find, on a map that only the caller knows.
struct PathSearch {
  Hex from;
  Hex to;
  /// Aboard at the start.
  int fuel = 0;
  int tank = 0;
  /// Appends the moves out of a hex. They must lead to finitely many hexes in all.
  std::function<void(Hex, std::vector<PathMove>&)> moves_from;
  /// Whether the tank can be filled there.
  std::function<bool(Hex)> refuels_at;
  /// Optional, for speed: never more than the true cost from one hex to another.
  std::function<PathCost(Hex, Hex)> at_least = {};
  /// To be visited in this order, before `to`.
  std::vector<Hex> by_way_of = {};
};

/// A move of the way that was found.
struct PathStep {
  Hex from;
  PathMove move;
  /// The tank must be filled before leaving `from`. Such stops are as few as the way allows.
  bool refuels = false;
  int fuel_left = 0;
};

/// The cheapest way on which the fuel never runs out, if there is one. The same search gives the same way.
std::optional<std::vector<PathStep>> find_path(const PathSearch& search);

}  // namespace starlane
