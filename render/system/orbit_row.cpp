#include "render/system/orbit_row.hpp"

#include "render/canvas/dots.hpp"
#include "render/system/bodies.hpp"

namespace starlane::render {
namespace {

std::vector<Point> draw_habitable_zones(Items& items, const SystemSheet& sheet, const OrbitRow& row,
                                        const Theme& theme) {
  std::vector<Point> tops;
  std::optional<double> inner;
  for (std::size_t index = 0; index < sheet.orbits.size(); ++index) {
    if (!sheet.orbits[index].is_habitable) continue;
    const double radius = row.centre_of(index).x - row.sun.x;
    if (!inner) inner = radius - row.column * 0.42;
    if (index + 1 < sheet.orbits.size() && sheet.orbits[index + 1].is_habitable) continue;
    Path band = orbit_band(row.sun, *inner, radius + row.column * 0.42, row.reach);
    tops.push_back(between(band.points.front(), band.points.back()));
    items.emplace_back(Shape{std::move(band), theme.good.faded(0.11)});
    inner.reset();
  }
  return tops;
}

/// A moon with a name is drawn at once, in its own colour, and the others are added to `plain_moons`.
void draw_moons(Items& items, Dots& plain_moons, const SystemSheet::Orbit& orbit, Point middle) {
  constexpr std::size_t most_moons = 14;
  constexpr double gap = 3.5;
  std::vector<double> radii(orbit.named_moons.size(), 4);
  for (int big = 0; big < orbit.big_moons && radii.size() < most_moons; ++big) radii.push_back(2.4);
  for (int small = 0; small < orbit.small_moons && radii.size() < most_moons; ++small) radii.push_back(1.3);
  double x = middle.x + gap / 2;
  for (const double radius : radii) x -= radius + gap / 2;
  for (std::size_t index = 0; index < radii.size(); ++index) {
    const Point centre{x + radii[index], middle.y};
    if (index < orbit.named_moons.size()) {
      items.emplace_back(Shape{circle(centre, radii[index]), orbit.named_moons[index].colour});
    } else {
      plain_moons.add(centre, radii[index]);
    }
    x += 2 * radii[index] + gap;
  }
}

void draw_signs_in_orbit(Items& items, const SystemSheet::Orbit& orbit, Point centre, const Theme& theme) {
  const double radius = std::max(orbit.radius + 15, 28.0);
  const auto count = static_cast<double>(orbit.outposts.size());
  const double step = std::min(900 / radius, 170 / std::max(count, 1.0));
  double degrees = -90 - step * (count - 1) / 2;
  for (const SystemSheet::Outpost& outpost : orbit.outposts) {
    draw_outpost_sign(items, outpost, centre + polar(radius, degrees), theme);
    degrees += step;
  }
}

}  // namespace

std::vector<Point> draw_orbit_row(Picture& picture, Items& items, const SystemSheet& sheet, const OrbitRow& row,
                                  const Theme& theme) {
  std::vector<Point> zones = draw_habitable_zones(items, sheet, row, theme);
  const SystemSheet::Sun& primary = sheet.suns.front();
  draw_sun(picture, items, primary, row.sun, theme);
  if (!sheet.rings.empty()) {
    const Colour colour = sheet.rings.front().is_lit ? theme.warning : theme.faint;
    items.emplace_back(Shape{circle(row.sun, primary.radius + 16), {}, {colour, 2.5, 9, 5}});
  }
  Dots plain_moons;
  for (std::size_t index = 0; index < sheet.orbits.size(); ++index) {
    const SystemSheet::Orbit& orbit = sheet.orbits[index];
    const Point centre = row.centre_of(index);
    if (orbit.look == SystemSheet::Orbit::Look::belt) {
      draw_belt(items, orbit.colour, row.sun, centre, row.reach - 4);
    } else {
      items.emplace_back(Shape{orbit_arc(row.sun, centre.x - row.sun.x, row.reach), {}, {theme.faint.faded(0.6), 1}});
      draw_planet(picture, items, orbit, centre, theme);
    }
    draw_moons(items, plain_moons, orbit, centre + Point{0, orbit.radius + 13});
    draw_signs_in_orbit(items, orbit, centre, theme);
  }
  plain_moons.draw(items, theme.soft);
  return zones;
}

}  // namespace starlane::render
