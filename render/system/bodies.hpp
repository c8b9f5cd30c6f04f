#pragma once

#include "render/system/system_sheet.hpp"

namespace starlane::render {

// These two add a symbol to the picture, so that a PDF of many systems stores each look once.
void draw_sun(Picture& picture, Items& items, const SystemSheet::Sun& sun, Point centre, const Theme& theme);
void draw_planet(Picture& picture, Items& items, const SystemSheet::Orbit& orbit, Point centre, const Theme& theme);

/// Draws rubble along the orbit through `centre`, as far as `reach` above and below it.
void draw_belt(Items& items, Colour colour, Point sun, Point centre, double reach);
void draw_outpost_sign(Items& items, const SystemSheet::Outpost& outpost, Point centre, const Theme& theme);

/// The right-hand arc of a circle, from `reach` above its centre to `reach` below.
Path orbit_arc(Point centre, double radius, double reach);
/// The area between two such arcs.
Path orbit_band(Point centre, double inner_radius, double outer_radius, double reach);

}  // namespace starlane::render
