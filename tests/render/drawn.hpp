#pragma once

#include <string_view>

#include "render/maps.hpp"

namespace starlane::test {

/// One sector, "Cassian", of which those subsectors are generated but empty. Bit 0 is A.
Region empty_sector(unsigned long subsectors = 1, int x = 0, int y = 0);
System& add_system(Region& region, Hex hex, const std::string& name, std::string_view profile);
/// Every kind of system, name, route and secret, far more thickly than dice would give.
Region crowded_sector(std::uint64_t seed, unsigned long subsectors, int x = 0, int y = 0);

/// The items of one kind in a layer, in the layer's own measure.
template <class Kind>
std::vector<Kind> drawn(const render::Picture& picture, std::string_view layer_name) {
  std::vector<Kind> found;
  for (const render::Layer& layer : picture.layers) {
    if (layer.name != layer_name) continue;
    for (const render::Item& item : layer.items) {
      if (const auto* each = std::get_if<Kind>(&item)) found.push_back(*each);
    }
  }
  return found;
}

Words texts_in(const render::Picture& picture, std::string_view layer_name);
/// Points along a path, about a unit apart.
std::vector<render::Point> points_along(const render::Path& path);
render::Picture whole_map(const Region& region, const MapMarks& marks = {});

}  // namespace starlane::test
