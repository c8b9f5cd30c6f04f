#pragma once

#include "render/theme.hpp"

// The icons of a map, each centred on (0, 0). They differ in shape as well as in colour.

namespace starlane::render {

inline constexpr double icon_radius = 6;
inline constexpr Box crown_box{-9.5, -6.5, 9.5, 6.5};

/// What is drawn at the centre of a system's hex.
struct Emblem {
  enum class Port { closed, open, unknown };

  std::optional<int> population = 0;
  Port port = Port::closed;
  bool at_war = false;
  bool chokepoint = false;

  auto operator<=>(const Emblem&) const = default;
};

Emblem emblem_of(const Profile& profile);
double radius_of(const Emblem& emblem);
Items emblem_items(const Emblem& emblem, const Theme& theme);

/// An unknown resource gets a question mark, and `nothing` gets no icon.
Items resource_icon(std::optional<Resource> resource, const Theme& theme);
Items hazard_icon(const Theme& theme);
Items crown_icon(Colour colour, const Theme& theme);
/// Marks a feature that is a single empty hex.
Items place_icon(Colour colour);
Items secret_icon(const Theme& theme);
Items closed_icon(const Theme& theme);
Items ship_icon(const Theme& theme);
/// The pin grows if its number would be smaller than `least_text_size`.
Items pin_icon(std::size_t number, const Theme& theme, double least_text_size = 0);
double pin_radius(std::size_t number, double least_text_size);
/// `heading` must be a unit vector.
Shape arrowhead(Point tip, Point heading, double size, Colour colour);

void add_moved(Items& list, Items items, Point offset);

}  // namespace starlane::render
