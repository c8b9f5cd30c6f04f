#include <set>

#include "render/canvas/text_metrics.hpp"
#include "render/layers/layers.hpp"

namespace starlane::render {
namespace {

constexpr double heading_height = 56;
constexpr double widest_locator = 260;

/// One square of the overview map beside the title.
struct LocatorTile {
  int column = 0;
  int row = 0;
  std::string label;
  bool is_in_view = false;
};

/// The subsectors of the one sector in view, or else the region's sectors.
std::vector<LocatorTile> locator_tiles(const Layout& layout) {
  std::set<const Sector*> sectors;
  std::bitset<16> subsectors;
  for (const Hex hex : layout.view.hexes) {
    sectors.insert(layout.region.sector_at(hex));
    subsectors.set(layout.region.grid().subsector_of(hex));
  }
  std::vector<LocatorTile> tiles;
  if (sectors.size() == 1) {
    for (int each = 0; each < subsectors_across * subsectors_across; ++each) {
      tiles.push_back({each % subsectors_across, each / subsectors_across, {subsector_letter(each)}, subsectors[each]});
    }
  } else {
    for (const Sector& sector : layout.region.sectors) {
      tiles.push_back({sector.x, sector.y, name_of(sector), sectors.contains(&sector)});
    }
  }
  return tiles;
}

/// The tiles in view are highlighted, unless all are in view.
Picture locator_of(const std::vector<LocatorTile>& tiles, const Theme& theme) {
  const bool shows_all = std::ranges::all_of(tiles, &LocatorTile::is_in_view);
  const Point size = tiles.front().label.size() == 1 ? Point{13, 14} : Point{34, 20};
  std::optional<Box> bounds;
  Items items;
  for (const LocatorTile& tile : tiles) {
    const Box box = Box{0, 0, size.x, size.y}.moved({tile.column * size.x, tile.row * size.y});
    bounds = bounds.value_or(box).with(box);
    const bool is_lit = tile.is_in_view && !shows_all;
    const Colour unlit_label = shows_all ? theme.soft : theme.faint;
    const Text label{
        box.centre() + Point{0, 2.9}, tile.label, {8, is_lit}, is_lit ? theme.panel : unlit_label, Align::centre};
    items.emplace_back(Shape{rectangle(box), is_lit ? theme.accent : theme.panel, {theme.grid.colour, 0.8}});
    items.emplace_back(shrunk_to_fit(label, size.x - 3, 4.5));
  }
  Picture locator{bounds->width(), bounds->height()};
  locator.layers.push_back({"locator", std::move(items), {-bounds->left, -bounds->top}});
  return locator;
}

}  // namespace

Picture heading_of(const Layout& layout, double width) {
  const Theme& theme = layout.theme;
  Picture locator = locator_of(locator_tiles(layout), theme);
  const double scale = std::min(heading_height / locator.height, widest_locator / locator.width);
  const double left = width - scale * locator.width;
  const Text title{{0, 28}, layout.view.title, {34, true}, theme.ink};
  const Text subtitle{{1, 51}, subtitle_of(layout.region, layout.view), {13}, theme.soft};

  Picture heading{width, heading_height};
  heading.add_layer("title", {shrunk_to_fit(title, left - 24, 16), shrunk_to_fit(subtitle, left - 24, 9)});
  heading.place(std::move(locator), {left, 0}, scale);
  return heading;
}

}  // namespace starlane::render
