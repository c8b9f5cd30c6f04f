#pragma once

#include "render/theme.hpp"

// The small pictures of a map, each round its own origin. Each differs from the rest in shape as well as in colour.

namespace starlane::render {

/// Half the width and height of an icon.
inline constexpr double icon_radius = 6;

/// What is drawn at the centre of a system's hex.
struct Emblem {
  enum class Port { closed, open, unknown };

  /// Absent if it is not known.
  std::optional<int> population = 0;
  Port port = Port::closed;
  bool at_war = false;
  bool chokepoint = false;

  auto operator<=>(const Emblem&) const = default;
};

Emblem emblem_of(const Profile& profile);
/// How far it reaches from the centre.
double radius_of(const Emblem& emblem);
Items emblem_items(const Emblem& emblem, const Theme& theme);

/// A question mark for one that is not known, and nothing for `nothing`.
Items resource_icon(std::optional<Resource> resource, const Theme& theme);
Items hazard_icon(const Theme& theme);
/// An eye, struck through.
Items secret_icon(const Theme& theme);
Items closed_icon(const Theme& theme);
Items ship_icon(const Theme& theme);
Items pin_icon(std::size_t number, const Theme& theme);
/// With its tip at `tip`, pointing along `heading`, a unit vector.
Shape arrowhead(Point tip, Point heading, double size, Colour colour);

/// Adds shapes and texts to a list, moved by `offset`.
void add_moved(Items& list, Items items, Point offset);

}  // namespace starlane::render
