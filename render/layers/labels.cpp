#include <functional>
#include <tuple>

#include "render/layers/layers.hpp"
#include "render/map/hexes.hpp"

namespace starlane::render {

void draw_labels(Picture& picture, const Layout& layout) {
  Items numbers;
  Items badges;
  // Labels that look alike are kept together. They then share their style in an SVG, which makes it far smaller.
  std::map<std::tuple<bool, double, int, int, int>, Items, std::greater<>> labels_by_look;
  for (const Cell& cell : layout.cells) {
    const Point centre = centre_of(cell.hex);
    for (const Badge& badge : cell.badges) {
      if (badge.at) add_moved(badge.kind == Badge::Kind::number ? numbers : badges, badge.items, centre + *badge.at);
    }
    for (const Text& label : cell.labels) {
      const Colour colour = label.colour;
      add_moved(labels_by_look[{label.font.bold, label.font.size, colour.red, colour.green, colour.blue}], {label},
                centre);
    }
  }
  Items labels;
  for (auto& [look, alike] : labels_by_look) add_moved(labels, std::move(alike), {});
  picture.add_layer("numbers", std::move(numbers));
  picture.add_layer("labels", std::move(labels));
  picture.add_layer("badges", std::move(badges));
}

}  // namespace starlane::render
