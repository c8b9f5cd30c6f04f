#include "render/atlas/star_chart.hpp"
#include "render/canvas/text_metrics.hpp"

namespace starlane::render {
namespace {

constexpr std::size_t most_contents_lines = 36;
constexpr double contents_leading = 13;

/// Draws the contents at the bottom of `area`, and returns their top.
double draw_contents(Atlas& atlas, const Slot& area) {
  PageFlow& flow = atlas.flow;
  auto lines = atlas.contents;
  for (std::size_t index = lines.size(); index > 0 && lines.size() > most_contents_lines; --index) {
    if (lines[index - 1].is_map) lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(index - 1));
  }
  constexpr std::size_t contents_columns = 3;
  const std::size_t rows = (lines.size() + contents_columns - 1) / contents_columns;
  const double top = area.box.bottom - static_cast<double>(rows) * contents_leading;
  const double gap = flow.is_narrow() ? 12 : 26;
  const std::size_t columns = (lines.size() + rows - 1) / rows;
  const double step = (area.box.width() + gap) / static_cast<double>(columns);
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const auto& [title, target, is_map] = lines[index];
    const std::size_t column = index / rows;
    const Point corner{area.box.left + static_cast<double>(column) * step,
                       top + static_cast<double>(index % rows) * contents_leading};
    const Slot line{area.page, Box{0, 0, step - gap, contents_leading}.moved(corner)};
    const double y = line.box.bottom - 3.5;
    flow.draw(line, shrunk_to_fit({{line.box.left, y}, title, {8.5, !is_map}, flow.theme().ink}, line.box.width() - 20,
                                  least_type_size));
    flow.draw(line, Text{{line.box.right, y}, page_number(target), {8.5}, flow.theme().accent, Align::right});
    flow.draw_rule(line, line.box.bottom);
    flow.link(line, target);
  }
  return top;
}

}  // namespace

void draw_cover(Atlas& atlas, const Slot& cover) {
  PageFlow& flow = atlas.flow;
  const Theme& theme = flow.theme();
  const Box box = cover.box;
  const auto write = [&](double down, const std::string& words, Font font, Colour colour) {
    flow.draw(cover,
              shrunk_to_fit({{box.centre().x, box.top + down}, words, font, colour, Align::centre}, box.width(), 9));
  };
  write(30, atlas.region.for_players ? "PLAYERS' ATLAS" : "GAME MASTER'S ATLAS", {11, true}, theme.accent);
  write(76, atlas.view.title, {44, true}, theme.ink);
  write(100, subtitle_of(atlas.region, atlas.view), {11}, theme.soft);
  const double contents_top = draw_contents(atlas, cover);
  const Box area{box.left, box.top + 124, box.right, contents_top - 24};
  flow.page(cover.page).place_within(cover_chart(atlas, {area.width(), area.height()}), area);
}

}  // namespace starlane::render
