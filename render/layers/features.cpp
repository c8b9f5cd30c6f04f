#include "render/layers/layers.hpp"
#include "render/layers/light.hpp"
#include "render/map/hexes.hpp"

namespace starlane::render {
namespace {

Path outline_of(const std::vector<Hex>& hexes, double inset) {
  return outlines_of({.hexes = hexes}, std::vector<int>(hexes.size()), inset)[0];
}

/// A nebula thickens towards its middle.
void add_cloud(Items& items, const FeatureArea& area, Colour colour) {
  for (const double inset : {10, 26})
    items.emplace_back(Shape{smoothed(outline_of(area.hexes, inset)), colour.faded(0.06)});
}

}  // namespace

/// Each kind has its own kind of line, so that a greyscale print tells them apart.
Shape feature_shape(Path outline, FeatureKind kind, const Theme& theme) {
  const Colour colour = theme.features[kind];
  // A rift is darker than the space round it, which takes more black on a dark map.
  const Colour darkness = Colour{0, 0, 0, 255}.faded(theme.is_dark() ? 0.6 : 0.1);
  switch (kind) {
    case FeatureKind::nebula: return {std::move(outline), colour.faded(0.08), {colour.faded(0.7), 2.6, 0, 7}};
    case FeatureKind::rift: return {std::move(outline), darkness, {colour.faded(0.6), 1.2}};
    case FeatureKind::front: return {std::move(outline), colour.faded(0.13), {colour.faded(0.75), 4, 3, 9}};
    default: return {std::move(outline), {}, {colour.faded(0.65), 1.8, 16, 9}};
  }
}

void draw_features(Picture& picture, const Layout& layout) {
  const Theme& theme = layout.theme;
  Items items;
  for (const FeatureArea& area : layout.features) {
    const MapFeature& feature = *area.feature;
    const Colour colour = theme.features[feature.kind];
    const Colour line_colour = feature.hidden ? theme.secret : colour;
    if (area.is_a_point() && layout.region.system_at(area.hexes.front()) == nullptr)
      add_moved(items, place_icon(line_colour), centre_of(area.hexes.front()));
    if (feature.kind == FeatureKind::label) continue;

    Shape shape = feature_shape(smoothed(outline_of(area.hexes, feature.kind == FeatureKind::region ? 8 : 2)),
                                feature.kind, theme);
    if (feature.hidden) shape.pen.colour = theme.secret.faded(0.7);
    if (feature.kind == FeatureKind::nebula && theme.glow > 0) {
      add_nebula_glow(items, layout, area);
      shape.fill = {};
      shape.pen.colour = shape.pen.colour.faded(0.45);
    } else if (feature.kind == FeatureKind::nebula) {
      add_cloud(items, area, colour);
    }
    items.emplace_back(std::move(shape));
  }
  picture.add_layer("features", std::move(items));
}

Shape unexplored_hatching(double inset, const Theme& theme) {
  // A spacing that divides half a hex makes the lines of neighbouring hexes meet.
  const double half_height = hex_height / 2 - inset;
  const int count = inset == 0 ? 6 : 4;
  const Point along = polar(1, -60);
  Path lines;
  for (int line = 0; line < count; ++line) {
    const double offset = half_height * ((2.0 * line + 1) / count - 1);
    const double half_length = (2 * half_height - std::abs(offset)) / std::numbers::sqrt3 - 0.4;
    const Point middle = turned(along) * offset;
    lines.add(polyline({middle - along * half_length, middle + along * half_length}));
  }
  return {std::move(lines), {}, {theme.unexplored.faded(inset == 0 ? 0.22 : 0.7), 1}};
}

void draw_unexplored_space(Picture& picture, const Layout& layout) {
  if (layout.unexplored.empty()) return;
  const Colour colour = layout.theme.unexplored;
  const std::size_t hatching = picture.add_symbol({unexplored_hatching(0, layout.theme)});
  Items items{Shape{outline_of(layout.unexplored, 0), colour.faded(0.1), {colour.faded(0.6), 1.4}}};
  for (const Hex hex : layout.unexplored) items.emplace_back(Stamp{hatching, centre_of(hex)});
  picture.add_layer("unexplored", std::move(items));
}

}  // namespace starlane::render
