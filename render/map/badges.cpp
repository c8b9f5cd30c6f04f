#include <array>
#include <span>

#include "render/canvas/text_metrics.hpp"
#include "render/map/hexes.hpp"
#include "render/map/route_curve.hpp"

namespace starlane::render {
namespace {

/// The positions to try, best first. Each is also tried mirrored.
constexpr std::array<Point, 16> number_spots{{
    {0, -40},
    {-14.6, -39.5},
    {-17, -34},
    {0, -30},
    {-23, -23},
    {-29, -14},
    {0, 41},
    {-14.6, 39.5},
    {-36, 0},
    {-29, 14},
    {-23, 23},
    {0, 0},
    {0, -22},
    {-28, -19},
    {-35, -9},
    {-35, 9},
}};
constexpr std::array<Point, 11> icon_spots{
    {{23, -23}, {32, -14}, {12, -28}, {0, -26}, {41, 0}, {14, -38}, {0, -38}, {32, 14}, {23, 27}, {14, 38}, {0, 38}}};

bool is_vacant(const Cell& cell, Box box) {
  return fits_in_hex(box) && (cell.radius == 0 || !box.is_within(cell.radius + 1, {})) &&
         !cell.overlaps(box.grown(0.5));
}

std::optional<Point> free_spot(const Cell& cell, const Badge& badge, const std::vector<Point>& avoided) {
  using Spots = std::span<const Point>;
  for (const Point best : badge.kind == Badge::Kind::number ? Spots(number_spots) : Spots(icon_spots)) {
    for (const Point spot : {best, Point{-best.x, best.y}}) {
      const Box box = badge.box.moved(spot);
      const auto is_near = [&](Point point) { return box.is_within(route_clearance, point); };
      // A number just under the name from the hex above would seem to be that system's.
      const auto is_above = [&](const Overhang& name) { return name.box.overlaps(box.moved({0, -12})); };
      if (badge.kind == Badge::Kind::number && std::ranges::any_of(cell.overhangs, is_above)) continue;
      if (is_vacant(cell, box) && std::ranges::none_of(avoided, is_near)) return spot;
    }
  }
  return std::nullopt;
}

/// A fixed badge blocks routes least just above the emblem, or in the middle of an empty hex.
std::optional<Point> fixed_spot(const Cell& cell, const Badge& badge) {
  const Point snug{0, cell.system != nullptr ? -cell.reach() - 1.5 - badge.box.bottom : 0};
  return is_vacant(cell, badge.box.moved(snug)) ? snug : free_spot(cell, badge, {});
}

}  // namespace

Badge number_badge(const std::string& number, double least_size, const Theme& theme) {
  const double size = std::max(8.5, least_size);
  const Point baseline{0, size * (letter_ascent - letter_descent) / 2};
  const Text text{baseline, number, {size}, theme.faint, Align::centre};
  return {Badge::Kind::number, {text}, box_of(text)};
}

Badge icon_badge(Badge::Kind kind, Items icon, double radius) {
  return {kind, std::move(icon), Box::around({}, radius)};
}

bool place_badges(Cell& cell, const std::vector<Point>& avoided) {
  for (Badge& badge : cell.badges) {
    if (!badge.fixed) badge.at.reset();
  }
  bool routes_can_stay = true;
  for (Badge& badge : cell.badges) {
    if (badge.fixed) continue;
    badge.at = free_spot(cell, badge, avoided);
    if (badge.at) continue;
    badge.at = fixed_spot(cell, badge);
    if (!badge.at) continue;
    badge.fixed = true;
    cell.taken.push_back(badge.box.moved(*badge.at));
    routes_can_stay = false;
  }
  return routes_can_stay;
}

}  // namespace starlane::render
