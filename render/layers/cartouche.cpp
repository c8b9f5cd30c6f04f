#include "render/canvas/text_metrics.hpp"
#include "render/layers/layers.hpp"

namespace starlane::render {
namespace {

constexpr double cartouche_height = 104;

/// A box whose corners are scooped out.
Path plaque(Box box, double scoop) {
  const double bend = 0.55 * scoop;
  Path path;
  path.move_to({box.left + scoop, box.top});
  const std::array<Point, 4> corners{
      {{box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}, {box.left, box.top}}};
  Point along{1, 0};
  for (const Point corner : corners) {
    const Point next = turned(along);
    path.line_to(corner - along * scoop)
        .curve_to(corner - along * scoop + next * bend, corner + next * scoop - along * bend, corner + next * scoop);
    along = next;
  }
  return path.close();
}

void add_compass_rose(Items& items, Point centre, double radius, const Theme& theme) {
  items.emplace_back(Shape{circle(centre, 0.62 * radius), theme.background, {theme.accent, 0.7}});
  items.emplace_back(Shape{star(centre, 8, 0.55 * radius, 0.16 * radius), theme.accent.faded(0.55)});
  items.emplace_back(Shape{star(centre, 4, radius, 0.17 * radius), theme.accent});
}

/// Three lines that taper away from the plaque. `side` is -1 for the left and 1 for the right.
void add_wing(Items& items, Point root, double side, double span, const Theme& theme) {
  for (const auto& [down, share] : {std::pair{0.0, 1.0}, {-7.0, 0.55}, {7.0, 0.55}}) {
    const Point start = root + Point{0, down};
    items.emplace_back(Shape{
        polygon({start - Point{0, 0.9}, start + Point{side * span * share, 0}, start + Point{0, 0.9}}), theme.accent});
  }
}

}  // namespace

Picture cartouche_of(const Layout& layout, double width) {
  const Theme& theme = layout.theme;
  const double middle = width / 2;
  const double room = width - 260;
  const Text title = shrunk_to_fit(
      spaced({{middle, 56}, upper_case(drawable(layout.view.title)), {44, false, 0.28}, theme.ink, Align::centre}),
      room, 16);
  const Text subtitle = shrunk_to_fit(spaced({{middle, 85},
                                              upper_case(subtitle_of(layout.region, layout.view)),
                                              {11, false, 0.16},
                                              theme.accent,
                                              Align::centre}),
                                      room, 8);
  const Box box = Box{middle - 180, 0, middle + 180, cartouche_height}.with(
      {std::min(box_of(title).left, box_of(subtitle).left) - 50, 0,
       std::max(box_of(title).right, box_of(subtitle).right) + 50, 0});

  Items items{Shape{plaque(box, 16), theme.background.faded(0.85), {theme.accent, 1.6}},
              Shape{plaque(box.grown(-5), 16), {}, {theme.accent.faded(0.6), 0.6}}};
  for (const double side : {-1, 1}) {
    const Point edge{middle + side * box.width() / 2, box.centre().y};
    add_wing(items, edge + Point{side * 26, 0}, side, box.left - 30, theme);
    add_compass_rose(items, edge, 24, theme);
  }
  items.emplace_back(horizontal_line(middle - 70, middle + 70, 68, {theme.accent.faded(0.6), 0.6}));
  items.emplace_back(Shape{star({middle, 68}, 4, 4.5, 1.4), theme.accent});
  items.insert(items.end(), {title, subtitle});
  Picture cartouche{width, cartouche_height};
  cartouche.add_layer("title", std::move(items));
  return cartouche;
}

Items frame_items(Box area, double scale, const Theme& theme) {
  const Box outer = area.grown(-16 * scale);
  Items items{Shape{plaque(outer, 20 * scale), {}, {theme.accent, 1.6 * scale}},
              Shape{plaque(outer.grown(-5 * scale), 20 * scale), {}, {theme.accent.faded(0.6), 0.6 * scale}}};
  for (const Point corner : rectangle(outer.grown(-3 * scale)).points)
    items.emplace_back(Shape{star(corner, 4, 10 * scale, 2.4 * scale), theme.accent});
  return items;
}

}  // namespace starlane::render
