#pragma once

#include "render/system/system_sheet.hpp"

// The shapes of a system's drawing.

namespace starlane::render {

void draw_sun(Items& items, const SystemSheet::Sun& sun, Point centre, const Theme& theme);
void draw_planet(Items& items, const SystemSheet::Orbit& orbit, Point centre, const Theme& theme);
/// Rubble along the orbit round `sun` that passes through `centre`, as far as `reach` above and below.
void draw_belt(Items& items, Colour colour, Point sun, Point centre, double reach);
void draw_outpost_sign(Items& items, const SystemSheet::Outpost& outpost, Point centre, const Theme& theme);

/// The part of a circle that lies right of its centre and within `reach` above and below it, from the top.
std::vector<Point> orbit_arc(Point centre, double radius, double reach);

}  // namespace starlane::render
