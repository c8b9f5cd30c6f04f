#include "render/map/exits.hpp"

#include "render/canvas/text_metrics.hpp"
#include "render/map/hexes.hpp"

namespace starlane::render {
namespace {

constexpr double arrow_reach = 28;

double exit_name_size(const View& view) { return std::max(view.least_text_size, view.is_zoomed_in() ? 9.5 : 14.0); }

Point heading_at_end(const RouteCurve& curve) {
  return unit(curve.points.back() - curve.points[curve.points.size() - 2]);
}

struct Exit {
  Point tip;
  Point heading;
  std::string name;
  Tier tier;
};

/// The middles to try for a name of this width and height, best first: ahead of the arrow, and then to its sides.
std::vector<Point> spots_round(const Exit& exit, Point half) {
  std::vector<Point> spots;
  for (const double gap : {2.0, 7.0, 13.0, 20.0, 28.0}) {
    for (const double turn : {0, 30, -30, 60, -60, 90, -90, 120, -120}) {
      const Point way = exit.heading * polar(1, turn).x + turned(exit.heading) * polar(1, turn).y;
      const Point side{std::clamp(1.5 * way.x, -1.0, 1.0), std::clamp(1.5 * way.y, -1.0, 1.0)};
      spots.push_back(exit.tip + Point{side.x * (half.x + gap), side.y * (half.y + gap)});
    }
  }
  return spots;
}

}  // namespace

double exit_margin(const View& view) { return view.is_overview() ? arrow_reach : 6.3 * exit_name_size(view); }

Shape exit_arrow(const RouteCurve& curve, const Pen& pen) {
  const double size = 4 + 1.5 * pen.width;
  return arrowhead(curve.points.back() + heading_at_end(curve) * (0.7 * size), heading_at_end(curve), size, pen.colour);
}

std::vector<Text> exit_names_of(const Layout& layout) {
  const View& view = layout.view;
  if (view.is_overview()) return {};
  std::vector<Exit> exits;
  std::vector<Box> taken;
  for (const Route& route : layout.routes) {
    const RouteCurve& curve = *layout.curve(route.from, route.to);
    if (!curve.leaves_view) continue;
    const Point heading = heading_at_end(curve);
    exits.push_back({curve.points.back() + heading * 7, heading,
                     drawable(layout.region.name_at(curve.start == route.from ? route.to : route.from)), route.tier});
    for (const double back : {-3, 4, 11}) taken.push_back(Box::around(curve.points.back() - heading * back, 3.5));
  }

  std::ranges::stable_sort(exits, std::greater(), &Exit::tier);

  const Font font{exit_name_size(view)};
  const Box hexes = bounds_of(view);
  // The title and the legend leave less room above and below than there is at the sides.
  const double above = std::max(arrow_reach + 1.5 * font.size, 0.7 * exit_margin(view));
  const Box bounds{hexes.left - exit_margin(view), hexes.top - above, hexes.right + exit_margin(view),
                   hexes.bottom + above};
  const auto is_free = [&](Box box) {
    const auto is_on_map = [&](double share) {
      const double x = box.left + share * box.width();
      return view.shows(hex_at({x, box.top})) || view.shows(hex_at({x, box.bottom}));
    };
    return bounds.with(box) == bounds && std::ranges::none_of(std::array{0.0, 0.25, 0.5, 0.75, 1.0}, is_on_map) &&
           std::ranges::none_of(taken, [&](Box other) { return box.overlaps(other); });
  };
  std::vector<Text> names;
  for (const Exit& exit : exits) {
    Text name{{}, cut_to_fit(exit.name, font, 7.5 * font.size), font, layout.theme.soft, Align::centre};
    // Arrows that point at one system from close together share its name.
    const auto is_shared = [&](const Text& other) {
      return other.text == name.text && box_of(other).is_within(16, exit.tip);
    };
    if (std::ranges::any_of(names, is_shared)) continue;
    const Box box = box_of(name);
    for (const Point middle : spots_round(exit, {box.width() / 2, box.height() / 2})) {
      name.at = middle - box.centre();
      if (!is_free(box.moved(name.at).grown(1))) continue;
      taken.push_back(box.moved(name.at).grown(1));
      names.push_back(name);
      break;
    }
  }
  return names;
}

}  // namespace starlane::render
