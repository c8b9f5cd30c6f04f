#include "render/maps.hpp"

#include "render/canvas/svg.hpp"
#include "render/layers/layers.hpp"
#include "render/layers/light.hpp"
#include "render/map/hexes.hpp"

namespace starlane::render {
namespace {

/// The title and legend are laid out at a width between these, and then scaled to the map.
constexpr double narrowest_legend = 788;
constexpr double widest_legend = 1200;
constexpr double map_margin = 34;
constexpr double framed_margin = 56;

}  // namespace

Picture map_picture(const Region& region, const View& view, const Theme& theme, const MapMarks& marks) {
  const Layout layout(region, view, theme, marks);
  const Box hexes = bounds_of(view);
  const double inner_width = std::max(hexes.width(), narrowest_legend);
  const double scale = std::max(1.0, inner_width / widest_legend);
  const double margin = (theme.has_cartouche ? framed_margin : map_margin) * scale;
  Picture heading = (theme.has_cartouche ? cartouche_of : heading_of)(layout, inner_width / scale);
  Picture legend = legend_of(layout, inner_width / scale);

  // The names of exits may need more than the usual gaps.
  const Box all = layout.bounds().grown(5);
  const double reach = std::max(hexes.centre().x - all.left, all.right - hexes.centre().x);
  const double width = std::ceil(std::max(inner_width + 2 * margin, 2 * (reach + margin - map_margin * scale)));
  const double hexes_top = margin + heading.height * scale + std::max(map_margin * scale, hexes.top - all.top);
  const double legend_top = hexes_top + hexes.height() + std::max(0.9 * map_margin * scale, all.bottom - hexes.bottom);
  Picture map{width, std::ceil(legend_top + legend.height * scale + margin - 0.3 * map_margin * scale), view.title,
              theme.background};
  const Box whole{0, 0, map.width, map.height};
  const double left = (width - inner_width) / 2;
  draw_sky(map, layout, whole);
  map.place(draw_hexes(layout), {width / 2 - hexes.centre().x, hexes_top - hexes.top});
  if (theme.has_cartouche) map.add_layer("frame", frame_items(whole, scale, theme));
  map.place(std::move(heading), {left, margin}, scale);
  map.place(std::move(legend), {left, legend_top}, scale);
  return map;
}

Picture tabletop_picture(const Region& region, const View& view, const Theme& theme, const MapMarks& marks) {
  Box bounds = bounds_of(view);
  bounds.top = view.corners().first.row * hex_height;
  Picture map{bounds.width(), bounds.height(), view.title, theme.background};
  Layout layout(region, view, theme, marks);
  layout.exit_names.clear();  // The picture has no margin for them.
  draw_sky(map, layout, {0, 0, map.width, map.height});
  map.place(draw_hexes(layout), {-bounds.left, -bounds.top});
  return map;
}

std::string sector_svg(const Region& region, const Sector& sector) {
  return to_svg(map_picture(region, sector_view(region, sector), builtin_theme("dark")));
}

std::string subsector_svg(const Region& region, const Sector& sector, int subsector) {
  return to_svg(map_picture(region, subsector_view(region, sector, subsector), builtin_theme("dark")));
}

}  // namespace starlane::render
