#include <tuple>

#include "render/layers/layers.hpp"
#include "render/map/hexes.hpp"

namespace starlane::render {

void draw_labels(Picture& picture, const Layout& layout) {
  Items numbers;
  Items badges;
  std::vector<Text> labels;
  for (const Cell& cell : layout.cells) {
    const Point centre = centre_of(cell.hex);
    for (const Badge& badge : cell.badges) {
      if (badge.at) add_moved(badge.kind == Badge::Kind::number ? numbers : badges, badge.items, centre + *badge.at);
    }
    for (const Text& label : cell.labels) labels.emplace_back(label).at = label.at + centre;
  }
  // Labels that look alike share their style in an SVG, which makes it far smaller.
  std::stable_sort(labels.begin(), labels.end(), [](const Text& a, const Text& b) {
    const auto look = [](const Text& text) {
      return std::tuple(text.font.bold, text.font.size, text.colour.red, text.colour.green, text.colour.blue);
    };
    return look(a) > look(b);
  });
  picture.add_layer("numbers", std::move(numbers));
  picture.add_layer("labels", {std::make_move_iterator(labels.begin()), std::make_move_iterator(labels.end())});
  picture.add_layer("badges", std::move(badges));
}

}  // namespace starlane::render
