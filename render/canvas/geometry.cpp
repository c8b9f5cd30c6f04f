#include "render/canvas/geometry.hpp"

#include <numbers>

namespace starlane::render {

Point polar(double radius, double degrees) {
  const double angle = degrees * std::numbers::pi / 180;
  // Maths libraries differ in the last bit, so rounding keeps pictures the same everywhere.
  const auto rounded = [](double value) { return std::round(value * 1e9) / 1e9; };
  return Point{rounded(std::cos(angle)), rounded(std::sin(angle))} * radius;
}

Path& Path::move_to(Point to) {
  steps.push_back(Step::move);
  points.push_back(to);
  return *this;
}

Path& Path::line_to(Point to) {
  steps.push_back(Step::line);
  points.push_back(to);
  return *this;
}

Path& Path::curve_to(Point first_control, Point second_control, Point to) {
  steps.push_back(Step::curve);
  points.insert(points.end(), {first_control, second_control, to});
  return *this;
}

Path& Path::close() {
  steps.push_back(Step::close);
  return *this;
}

Path& Path::add(const Path& other) {
  steps.insert(steps.end(), other.steps.begin(), other.steps.end());
  points.insert(points.end(), other.points.begin(), other.points.end());
  return *this;
}

Path polyline(const std::vector<Point>& points) {
  Path path{std::vector(points.size(), Path::Step::line), points};
  if (!points.empty()) path.steps.front() = Path::Step::move;
  return path;
}

Path polygon(const std::vector<Point>& corners) {
  Path path = polyline(corners);
  if (!corners.empty()) path.close();
  return path;
}

Path smoothed(const Path& polygons) {
  Path smooth;
  std::vector<Point> corners;
  auto next = polygons.points.begin();
  for (const Path::Step step : polygons.steps) {
    if (step != Path::Step::close) {
      corners.push_back(*next++);
      continue;
    }
    // Averaging each corner with its neighbours takes out the zigzag of a row of hexes.
    const auto corner = [&](std::size_t index) {
      const std::size_t count = corners.size();
      return between(corners[(index + 1) % count], between(corners[index % count], corners[(index + 2) % count]));
    };
    smooth.move_to(between(corner(0), corner(1)));
    for (std::size_t index = 1; index <= corners.size(); ++index) {
      const Point end = between(corner(index), corner(index + 1));
      smooth.curve_to(between(smooth.points.back(), corner(index), 2.0 / 3), between(end, corner(index), 2.0 / 3), end);
    }
    smooth.close();
    corners.clear();
  }
  return smooth;
}

Path rectangle(Box box) {
  return polygon({{box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}});
}

Path ellipse(Point centre, double across, double down) {
  // Control points at this distance give the curve that is nearest a quarter circle.
  constexpr double reach = 0.5523;
  const auto at = [&](Point on_circle) { return centre + Point{on_circle.x * across, on_circle.y * down}; };
  Path path;
  Point from{1, 0};
  path.move_to(at(from));
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Point to = turned(from);
    path.curve_to(at(from + to * reach), at(to + from * reach), at(to));
    from = to;
  }
  return path.close();
}

Path star(Point centre, int tips, double outer_radius, double inner_radius) {
  std::vector<Point> corners;
  for (int corner = 0; corner < 2 * tips; ++corner) {
    corners.push_back(centre + polar(corner % 2 == 0 ? outer_radius : inner_radius, 180.0 * corner / tips - 90));
  }
  return polygon(corners);
}

}  // namespace starlane::render
