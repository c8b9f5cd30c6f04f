#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

namespace starlane::render {

/// `y` grows downwards.
struct Point {
  double x = 0;
  double y = 0;

  bool operator==(const Point&) const = default;
};

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
constexpr Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
constexpr Point between(Point a, Point b, double share = 0.5) { return a + (b - a) * share; }
/// Rotates a quarter turn clockwise.
constexpr Point turned(Point a) { return {-a.y, a.x}; }
constexpr double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
inline double length(Point a) { return std::sqrt(a.x * a.x + a.y * a.y); }
inline Point unit(Point a) { return a * (1 / length(a)); }
/// `degrees` run clockwise from the positive x axis.
Point polar(double radius, double degrees);

struct Box {
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;

  static constexpr Box around(Point centre, double radius) {
    return {centre.x - radius, centre.y - radius, centre.x + radius, centre.y + radius};
  }
  constexpr double width() const { return right - left; }
  constexpr double height() const { return bottom - top; }
  constexpr Point centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
  constexpr Box grown(double margin) const { return {left - margin, top - margin, right + margin, bottom + margin}; }
  constexpr Box moved(Point by) const { return {left + by.x, top + by.y, right + by.x, bottom + by.y}; }
  constexpr Box scaled(double by) const { return {left * by, top * by, right * by, bottom * by}; }
  constexpr Box with(Box other) const {
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
  }
  /// Whether the point is inside it, or nearer to it than `distance`.
  constexpr bool is_within(double distance, Point point) const {
    const Point gap = point - Point{std::clamp(point.x, left, right), std::clamp(point.y, top, bottom)};
    return gap.x * gap.x + gap.y * gap.y < distance * distance;
  }
  constexpr bool overlaps(Box other) const {
    return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
  }
  bool operator==(const Box&) const = default;
};

/// An outline of one or more pieces. Where closed pieces overlap, the fill has a hole.
struct Path {
  enum class Step : std::uint8_t { move, line, curve, close };

  static constexpr int points_in(Step step) { return std::array{1, 1, 3, 0}[static_cast<std::size_t>(step)]; }

  std::vector<Step> steps;
  std::vector<Point> points;

  Path& move_to(Point to);
  Path& line_to(Point to);
  Path& curve_to(Point first_control, Point second_control, Point to);
  Path& close();
  Path& add(const Path& other);
};

Path polyline(const std::vector<Point>& points);
Path polygon(const std::vector<Point>& corners);
/// Rounds off every corner of a path that is made of closed polygons.
Path smoothed(const Path& polygons);
Path rectangle(Box box);
Path ellipse(Point centre, double across, double down);
inline Path circle(Point centre, double radius) { return ellipse(centre, radius, radius); }
/// The first tip points up.
Path star(Point centre, int tips, double outer_radius, double inner_radius);

}  // namespace starlane::render
