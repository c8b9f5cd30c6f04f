#include "render/layers/layers.hpp"

#include "render/layers/light.hpp"
#include "render/map/hexes.hpp"

namespace starlane::render {
namespace {

void draw_territories(Picture& picture, const Layout& layout) {
  if (layout.theme.panel != layout.theme.background) {
    const std::vector<int> one_group(layout.cells.size(), 0);
    picture.add_layer("space", {Shape{outlines_of(layout.view, one_group)[0], layout.theme.panel}});
  }
  Items items;
  const double glow = layout.theme.glow;
  // A border glows on its inner side, as ever fainter bands.
  for (const double inset : {7, 14, 22}) {
    if (glow == 0) break;
    for (auto& [holder, outline] : outlines_of(layout.view, layout.territories.holders, inset))
      items.emplace_back(
          Shape{std::move(outline), {}, {layout.territories.all[holder].colour.faded(0.07 * glow), 2 * inset}});
  }
  for (auto& [holder, outline] : outlines_of(layout.view, layout.territories.holders, 2.4)) {
    items.emplace_back(territory_shape(std::move(outline), layout.territories.all[holder], layout.theme));
  }
  picture.add_layer("territories", std::move(items));
}

/// The eye beside a system with secrets is one of its badges, which are drawn with the labels.
void draw_secrets(Picture& picture, const Layout& layout) {
  Items items;
  for (const Cell& cell : layout.cells) {
    if (cell.system == nullptr || !cell.system->hidden.whole) continue;
    items.emplace_back(hidden_hex_shape(hexagon(centre_of(cell.hex), 3), layout.theme));
  }
  for (const Route& route : layout.routes) {
    if (!route.hidden) continue;
    const RouteCurve& curve = *layout.curve(route.from, route.to);
    add_moved(items, secret_icon(layout.theme), curve.points[layout.room_for_icon(curve)]);
  }
  picture.add_layer("secrets", std::move(items));
}

}  // namespace

/// The border is a pale band, so that nobody mistakes it for a route.
Shape territory_shape(Path outline, const Territory& territory, const Theme& theme) {
  const double opacity = theme.territory_opacity;
  return {std::move(outline), territory.colour.faded(opacity), {territory.colour.faded(2.6 * opacity), 4}};
}

Shape hidden_hex_shape(Path outline, const Theme& theme) {
  return {std::move(outline), theme.secret.faded(0.07), {theme.secret, 1.2, 5, 4.2}};
}

Picture draw_hexes(const Layout& layout) {
  Picture picture;
  for (const auto draw : {draw_territories, draw_features, draw_unexplored_space, draw_grid, draw_faint_captions,
                          draw_halos, draw_routes, draw_secrets, draw_marks, draw_labels, draw_systems}) {
    draw(picture, layout);
  }
  return picture;
}

}  // namespace starlane::render
