#include "render/layers/layers.hpp"
#include "render/map/exits.hpp"

namespace starlane::render {

namespace {

/// The routes of a tier glow as one shape, so that the glow is no brighter where they meet.
Items route_glows(const Layout& layout) {
  const Theme& theme = layout.theme;
  Items glows;
  if (theme.glow == 0) return glows;
  for (const Tier tier : {Tier::secondary, Tier::primary}) {
    Path all;
    for (const Route& route : layout.routes) {
      if (route.tier == tier && !layout.shortcuts.contains(route.ends()))
        all.add(layout.curve(route.from, route.to)->path);
    }
    if (all.steps.empty()) continue;
    const Pen& pen = theme.routes[tier];
    for (const double widening : {2.2, 3.8, 6.0})
      glows.emplace_back(Shape{all, {}, {pen.colour.faded(0.3 * theme.glow / widening), widening * pen.width}});
  }
  return glows;
}

}  // namespace

Pen shortcut_pen(Pen pen) { return {pen.colour.faded(0.45), 0.45 * pen.width, pen.dash, pen.gap}; }

void draw_routes(Picture& picture, const Layout& layout) {
  const Theme& theme = layout.theme;
  Items lines;
  Items exits;
  for (const bool is_shortcut : {true, false}) {
    for (const Tier tier : every<Tier>()) {
      for (const Route& route : layout.routes) {
        if (route.tier != tier || layout.shortcuts.contains(route.ends()) != is_shortcut) continue;
        const RouteCurve& curve = *layout.curve(route.from, route.to);
        Pen pen = is_shortcut ? shortcut_pen(theme.routes[tier]) : theme.routes[tier];
        if (route.hidden) pen.colour = theme.secret;
        lines.emplace_back(Shape{curve.path, {}, pen});
        if (curve.leaves_view) exits.emplace_back(exit_arrow(curve, pen));
      }
    }
  }
  exits.insert(exits.end(), layout.exit_names.begin(), layout.exit_names.end());
  picture.add_layer("route-glow", route_glows(layout));
  picture.add_layer("routes", std::move(lines));
  picture.add_layer("exits", std::move(exits));
}

}  // namespace starlane::render
