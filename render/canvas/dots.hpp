#pragma once

#include <map>

#include "render/canvas/picture.hpp"

namespace starlane::render {

/// Many small discs. Those of one size become one line of very short dashes, which is far smaller than their circles.
class Dots {
 public:
  void add(Point centre, double radius) { by_radius_[radius].move_to(centre).line_to(centre + Point{0.1, 0}); }

  void draw(Items& items, Colour colour) const {
    for (const auto& [radius, path] : by_radius_) items.emplace_back(Shape{path, {}, {colour, 2 * radius}});
  }

 private:
  std::map<double, Path> by_radius_;
};

}  // namespace starlane::render
