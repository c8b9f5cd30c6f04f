#pragma once

#include "engine/game.hpp"

namespace starlane::freeform {

inline constexpr int twist_die = 6;

struct State {
  std::string name;
  KnownPlace location;
  int scene = 1;
  std::string title;
  /// A scene has a twist on this many faces of the die.
  int twists = 2;
  /// Whether the scene has begun, and its twist is still to be rolled.
  bool is_opening = false;
  /// Each place once, in the order of first arrival.
  std::vector<KnownPlace> visited;
  /// The latest stops on the map, oldest first.
  std::vector<Hex> trail;

  void arrive_at(const KnownPlace& place);
  bool has_visited(const KnownPlace& place) const;
};

bool is_same_place(const KnownPlace& one, const KnownPlace& other);

/// A place is written as its system's id, or as its name in a campaign without a map, where `region` is null.
Node write_state(const State& state, const Region* region);
State read_state(const Node& node, const Region* region);

}  // namespace starlane::freeform
