#include "render/canvas/lettering.hpp"
#include "render/layers/layers.hpp"

namespace starlane::render {
namespace {

constexpr Point locator_cell{13, 14};

/// The sector's sixteen subsectors in small, with those in view lit.
Items locator(const Layout& layout, double right) {
  std::bitset<16> shown;
  for (const Hex hex : layout.view.hexes) shown.set(subsector_of(hex));
  const Theme& theme = layout.theme;
  Items items;
  for (int subsector = 0; subsector < 16; ++subsector) {
    const int column = subsector % subsectors_across - subsectors_across;
    const int row = subsector / subsectors_across;
    const Box box =
        Box{0, 0, locator_cell.x, locator_cell.y}.moved({right + column * locator_cell.x, row * locator_cell.y});
    const bool is_lit = shown[subsector] && !shown.all();
    items.emplace_back(Shape{rectangle(box), is_lit ? theme.accent : theme.panel, {theme.grid.colour, 0.8}});
    const Colour letter = shown.all() ? theme.soft : theme.faint;
    items.emplace_back(Text{box.centre() + Point{0, 2.9},
                            {subsector_letter(subsector)},
                            {8, is_lit},
                            is_lit ? theme.panel : letter,
                            Align::centre});
  }
  return items;
}

}  // namespace

Picture heading_of(const Layout& layout, double width) {
  const Theme& theme = layout.theme;
  const Sector* sector = layout.region.sector_at(layout.view.hexes.front());
  const bool is_one_sector = std::all_of(layout.view.hexes.begin(), layout.view.hexes.end(),
                                         [&](Hex hex) { return layout.region.sector_at(hex) == sector; });
  const double room = width - 6 * locator_cell.x;
  Picture heading{width, 4 * locator_cell.y};
  heading.add_layer("title",
                    {shrunk_to_fit({{0, 28}, layout.view.title, {34, true}, theme.ink}, room, 16),
                     shrunk_to_fit({{1, 51}, subtitle_of(layout.region, layout.view), {13}, theme.soft}, room, 9)});
  if (is_one_sector) heading.add_layer("locator", locator(layout, width));
  return heading;
}

}  // namespace starlane::render
