#include "render/canvas/picture.hpp"

namespace starlane::render {

std::size_t Picture::add_symbol(Items items) {
  symbols.push_back(std::move(items));
  return symbols.size() - 1;
}

void Picture::place(Picture part, Point origin, double scale) {
  const auto renumber = [first = symbols.size()](Items& items) {
    for (Item& item : items) {
      if (auto* stamp = std::get_if<Stamp>(&item)) stamp->symbol += first;
    }
  };
  for (Items& symbol : part.symbols) {
    renumber(symbol);
    symbols.push_back(std::move(symbol));
  }
  for (Layer& layer : part.layers) {
    renumber(layer.items);
    layer.origin = origin + layer.origin * scale;
    layer.scale *= scale;
    layers.push_back(std::move(layer));
  }
}

void Picture::place_within(Picture part, Box area) {
  const double scale = std::min(area.width() / part.width, area.height() / part.height);
  const Point origin = area.centre() - Point{part.width, part.height} * (scale / 2);
  place(std::move(part), origin, scale);
}

}  // namespace starlane::render
