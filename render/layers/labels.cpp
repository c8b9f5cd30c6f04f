#include <functional>
#include <tuple>

#include "render/layers/layers.hpp"
#include "render/map/hexes.hpp"

namespace starlane::render {
namespace {

void draw_captions(Picture& picture, const Layout& layout, Caption::Kind kind, std::string layer) {
  Items items;
  for (const Caption& caption : layout.captions) {
    if (caption.kind != kind) continue;
    Text text = caption.text;
    if (caption.is_faint()) text.colour = text.colour.faded(layout.view.is_zoomed_in() ? 0.22 : 0.38);
    items.emplace_back(std::move(text));
  }
  picture.add_layer(std::move(layer), std::move(items));
}

/// A route that cannot go round a large name goes under it.
Items name_backings(const Layout& layout) {
  Items items;
  for (const Box box : layout.crossed_names)
    items.emplace_back(
        horizontal_line(box.left + 3, box.right - 3, box.centre().y, {layout.theme.panel.faded(0.85), box.height()}));
  return items;
}

}  // namespace

void draw_faint_captions(Picture& picture, const Layout& layout) {
  draw_captions(picture, layout, Caption::Kind::territory, "territory-names");
  draw_captions(picture, layout, Caption::Kind::unexplored, "unexplored-names");
}

void draw_labels(Picture& picture, const Layout& layout) {
  Items numbers;
  Items badges;
  Items pins;
  Items profiles;
  // Labels that look alike are kept together. They then share their style in an SVG, which makes it far smaller.
  std::map<std::tuple<bool, double, int, int, int>, Items, std::greater<>> labels_by_look;
  for (const Cell& cell : layout.cells) {
    const Point centre = centre_of(cell.hex);
    for (const Badge& badge : cell.badges) {
      Items& icons = badge.kind == Badge::Kind::secret ? badges : pins;
      if (badge.at) add_moved(badge.kind == Badge::Kind::number ? numbers : icons, badge.items, centre + *badge.at);
    }
    for (const auto* texts : {&cell.labels, &cell.name.lines}) {
      for (const Text& label : *texts) {
        const Colour colour = label.colour;
        add_moved(labels_by_look[{label.font.bold, label.font.size, colour.red, colour.green, colour.blue}], {label},
                  centre);
      }
    }
    if (cell.name.profile) add_moved(profiles, {*cell.name.profile}, centre);
  }
  Items labels;
  for (auto& [look, alike] : labels_by_look) add_moved(labels, std::move(alike), {});
  picture.add_layer("numbers", std::move(numbers));
  draw_captions(picture, layout, Caption::Kind::subsector, "subsector-names");
  draw_captions(picture, layout, Caption::Kind::feature, "feature-names");
  draw_captions(picture, layout, Caption::Kind::lane, "route-names");
  picture.add_layer("backings", name_backings(layout));
  picture.add_layer("labels", std::move(labels));
  draw_captions(picture, layout, Caption::Kind::system, "chief-systems");
  picture.add_layer("profiles", std::move(profiles));
  picture.add_layer("badges", std::move(badges));
  picture.add_layer("pins", std::move(pins));
}

}  // namespace starlane::render
