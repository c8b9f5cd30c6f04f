#include "render/layers/layers.hpp"
#include "render/map/hexes.hpp"

namespace starlane::render {
namespace {

/// Traces the upper three sides of each hex of a column. Neighbours or borders draw the lower three.
Path column_of_hexes(std::size_t count) {
  Path path;
  for (std::size_t row = 0; row < count; ++row) {
    const Point centre{0, static_cast<double>(row) * hex_height};
    path.move_to(centre + corner_offset(3));
    for (const int corner : {4, 5, 0}) path.line_to(centre + corner_offset(corner));
  }
  return path;
}

Items grid_items(Picture& picture, const Layout& layout) {
  const std::vector<Hex>& hexes = layout.view.hexes;
  std::map<std::size_t, std::size_t> symbol_by_count;
  Items items;
  for (std::size_t first = 0, end = 1; first < hexes.size(); first = end++) {
    while (end < hexes.size() && hexes[end] == neighbour_of(hexes[end - 1], 1)) ++end;
    const auto [symbol, is_new] = symbol_by_count.try_emplace(end - first);
    if (is_new) symbol->second = picture.add_symbol({Shape{column_of_hexes(end - first), {}, layout.theme.grid}});
    items.emplace_back(Stamp{symbol->second, centre_of(hexes[first])});
  }
  return items;
}

/// Outlines each group of hexes that share a `corner_of`.
void add_borders(Items& items, const View& view, const Pen& pen, const auto& corner_of) {
  std::map<Hex, int> numbers;
  std::vector<int> groups;
  for (const Hex hex : view.hexes) {
    groups.push_back(numbers.try_emplace(corner_of(hex), static_cast<int>(numbers.size())).first->second);
  }
  for (auto& [group, outline] : outlines_of(view, groups)) items.emplace_back(Shape{std::move(outline), {}, pen});
}

}  // namespace

void draw_grid(Picture& picture, const Layout& layout) {
  picture.add_layer("grid", grid_items(picture, layout));
  Items borders;
  add_borders(borders, layout.view, layout.theme.subsector_border,
              [&](Hex hex) { return layout.region.grid().subsector_corner(hex); });
  if (!layout.view.is_zoomed_in()) {
    add_borders(borders, layout.view, layout.theme.sector_border,
                [&](Hex hex) { return layout.region.sector_at(hex)->first_hex(); });
  }
  picture.add_layer("borders", std::move(borders));
}

}  // namespace starlane::render
