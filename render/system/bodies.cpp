#include "render/system/bodies.hpp"

#include "core/random.hpp"
#include "render/canvas/dots.hpp"

namespace starlane::render {
namespace {

constexpr Colour black{0, 0, 0, 255};
constexpr Colour white{255, 255, 255, 255};
constexpr double shading_radius = 20;

double half_chord(double radius, double offset) { return std::sqrt(std::max(0.0, radius * radius - offset * offset)); }

/// Continues a path, which is at `place(start)`, along a circle's arc of at most a half turn. `place` maps the circle
/// of radius 1 to the picture. Curves keep a PDF far smaller than many short lines would.
void add_arc(Path& path, Point start, Point middle, Point end, const auto& place) {
  for (const auto& [from, to] : {std::pair(start, middle), std::pair(middle, end)}) {
    const double half_chord_length = length(to - from) / 2;
    const double reach = 4.0 / 3 * half_chord_length / (1 + half_chord(1, half_chord_length));
    const double way = from.x * to.y - from.y * to.x > 0 ? reach : -reach;
    path.curve_to(place(from + turned(from) * way), place(to - turned(to) * way), place(to));
  }
}

/// Returns the part of a disc between two heights, with its left edge scaled by `left`.
Path slice(Point centre, double radius, double top, double bottom, double left = -1) {
  const auto on_edge = [](double y) { return Point{half_chord(1, y), y}; };
  const auto placing = [&](double across) {
    return [=](Point point) { return centre + Point{point.x * across, point.y} * radius; };
  };
  const Point middle = on_edge((top + bottom) / 2);
  Path path;
  add_arc(path.move_to(placing(1)(on_edge(top))), on_edge(top), middle, on_edge(bottom), placing(1));
  add_arc(path.line_to(placing(left)(on_edge(bottom))), on_edge(bottom), middle, on_edge(top), placing(left));
  return path.close();
}

Path half_ring(Point centre, double radius, bool near) {
  const auto place = [&](Point flat) { return centre + Point{flat.x, flat.y * 0.24 - flat.x * 0.2} * radius; };
  Path path;
  add_arc(path.move_to(place({1, 0})), {1, 0}, {0, near ? 1.0 : -1.0}, {-1, 0}, place);
  return path;
}

/// Adds the right-hand arc of a circle, from `reach` above its centre to `reach` below, or upwards if that is negative.
void add_orbit_arc(Path& path, Point centre, double radius, double reach) {
  const double y = std::clamp(reach / radius, -0.9, 0.9);
  const Point start{half_chord(1, y), -y};
  const auto place = [&](Point point) { return centre + point * radius; };
  if (path.steps.empty()) {
    path.move_to(place(start));
  } else {
    path.line_to(place(start));
  }
  add_arc(path, start, {1, 0}, {start.x, y}, place);
}

Items sun_symbol(const SystemSheet::Sun& sun, const Theme& theme) {
  Items items;
  constexpr int glows = 9;
  for (int glow = glows; glow > 0; --glow) {
    items.emplace_back(Shape{circle({}, sun.radius + glow * (1 + sun.radius / 30)), sun.colour.faded(0.05)});
  }
  if (sun.is_hole) {
    items.emplace_back(Shape{half_ring({}, sun.radius * 2, false), {}, {sun.colour, 3}});
    items.emplace_back(Shape{circle({}, sun.radius), black, {sun.colour, 1.5}});
    items.emplace_back(Shape{half_ring({}, sun.radius * 2, true), {}, {sun.colour, 3}});
    return items;
  }
  items.emplace_back(Shape{circle({}, sun.radius), sun.colour, {theme.ink.faded(0.25), 0.6}});
  for (int core = 0; core < glows; ++core) {
    items.emplace_back(Shape{circle({}, sun.radius * (0.92 - 0.08 * core)), white.faded(0.05)});
  }
  return items;
}

/// The rim, bands and shadow of a planet whose radius is `shading_radius`.
Items shading_symbol(const SystemSheet::Orbit& orbit, const Theme& theme) {
  constexpr int band_patterns = 8;
  Items items{Shape{circle({}, shading_radius), {}, {theme.ink.faded(0.25), 0.6}}};
  if (orbit.look == SystemSheet::Orbit::Look::banded) {
    Random random(Seed("bands").with(Random(Seed(orbit.name)).die(band_patterns)));
    for (int band = 0; band < 5; ++band) {
      const double top = -0.85 + 0.35 * band + 0.02 * random.die(4);
      const double bottom = top + 0.06 + 0.03 * random.die(5);
      items.emplace_back(Shape{slice({}, shading_radius, top, bottom), (band % 2 == 0 ? white : black).faded(0.16)});
    }
  }
  for (const double shadow_edge : {0.15, 0.35, 0.55})
    items.emplace_back(Shape{slice({}, shading_radius, -1, 1, shadow_edge), black.faded(0.17)});
  return items;
}

}  // namespace

Path orbit_arc(Point centre, double radius, double reach) {
  Path path;
  add_orbit_arc(path, centre, radius, reach);
  return path;
}

Path orbit_band(Point centre, double inner_radius, double outer_radius, double reach) {
  Path path = orbit_arc(centre, inner_radius, reach);
  add_orbit_arc(path, centre, outer_radius, -reach);
  return path.close();
}

void draw_sun(Picture& picture, Items& items, const SystemSheet::Sun& sun, Point centre, const Theme& theme) {
  items.emplace_back(Stamp{picture.add_symbol(sun_symbol(sun, theme)), centre});
}

void draw_planet(Picture& picture, Items& items, const SystemSheet::Orbit& orbit, Point centre, const Theme& theme) {
  const double radius = orbit.radius;
  const Pen ring{theme.soft.faded(0.8), 2.6};
  if (orbit.has_rings) items.emplace_back(Shape{half_ring(centre, radius * 1.6, false), {}, ring});
  items.emplace_back(Shape{circle(centre, radius), orbit.colour});
  items.emplace_back(Stamp{picture.add_symbol(shading_symbol(orbit, theme)), centre, radius / shading_radius});
  if (orbit.has_rings) items.emplace_back(Shape{half_ring(centre, radius * 1.6, true), {}, ring});
}

void draw_belt(Items& items, Colour colour, Point sun, Point centre, double reach) {
  Random random(Seed("belt").with(static_cast<std::int64_t>(centre.x)));
  constexpr int steps = 16;
  const double radius = centre.x - sun.x;
  Dots rocks;
  for (int step = -steps; step <= steps; ++step) {
    const double y = std::min(reach, radius * 0.9) * step / steps;
    for (int rock = 0; rock < 3; ++rock) {
      const int out = random.die(13);
      const int across = out + random.die(13) - 14;
      const int down = random.die(7) - 4;
      rocks.add(sun + Point{half_chord(radius, y) + across, y + down}, 0.5 + 0.35 * random.die(4));
    }
  }
  rocks.draw(items, colour);
}

void draw_outpost_sign(Items& items, const SystemSheet::Outpost& outpost, Point centre, const Theme& theme) {
  using Sign = SystemSheet::Outpost::Sign;
  const Pen pen{outpost.is_lit ? theme.warning : theme.faint, 1.3};
  const Colour fill = outpost.is_lit ? pen.colour : Colour{};
  switch (outpost.sign) {
    case Sign::settlement: items.emplace_back(Shape{rectangle(Box::around(centre, 3.6)), fill, pen}); break;
    case Sign::station: items.emplace_back(Shape{star(centre, 2, 5.2, 4.2), fill, pen}); break;
    case Sign::habitat: items.emplace_back(Shape{circle(centre, 5).add(circle(centre, 3)), fill, pen}); break;
    case Sign::colony: items.emplace_back(Shape{slice(centre + Point{0, 3}, 5.5, -1, 0), fill, pen}); break;
  }
}

}  // namespace starlane::render
