#include "render/layers/layers.hpp"
#include "render/map/exits.hpp"

namespace starlane::render {

Pen shortcut_pen(Pen pen) { return {pen.colour.faded(0.45), 0.45 * pen.width, pen.dash, pen.gap}; }

void draw_routes(Picture& picture, const Layout& layout) {
  const Theme& theme = layout.theme;
  Items glows;
  Items lines;
  Items exits;
  for (const bool is_shortcut : {true, false}) {
    for (const Tier tier : every<Tier>()) {
      Path all;
      for (const Route& route : layout.routes) {
        if (route.tier != tier || layout.shortcuts.contains(route.ends()) != is_shortcut) continue;
        const RouteCurve& curve = *layout.curve(route.from, route.to);
        Pen pen = is_shortcut ? shortcut_pen(theme.routes[tier]) : theme.routes[tier];
        if (route.hidden) pen.colour = theme.secret;
        lines.emplace_back(Shape{curve.path, {}, pen});
        if (curve.leaves_view) exits.emplace_back(exit_arrow(curve, pen));
        if (theme.glow > 0 && !is_shortcut && tier != Tier::tertiary) all.add(curve.path);
      }
      for (const double widening : {2.2, 3.8, 6.0}) {
        const Pen& pen = theme.routes[tier];
        if (!all.steps.empty())
          glows.emplace_back(Shape{all, {}, {pen.colour.faded(0.3 * theme.glow / widening), widening * pen.width}});
      }
    }
  }
  exits.insert(exits.end(), layout.exit_names.begin(), layout.exit_names.end());
  picture.add_layer("route-glow", std::move(glows));
  picture.add_layer("routes", std::move(lines));
  picture.add_layer("exits", std::move(exits));
}

}  // namespace starlane::render
