#include "render/map/course.hpp"

#include <array>

#include "render/map/hexes.hpp"

namespace starlane::render {
namespace {

constexpr double sample_step = 3;
/// How near a route comes to the centre of a system that it only passes, at the least.
constexpr double passing_distance = 25;
/// How many samples of a route show beyond the edge of the view.
constexpr std::size_t samples_past_the_edge = 6;

/// A cubic Bézier curve.
struct Curve {
  std::array<Point, 4> points;

  /// Pushed sideways by `early` near its start and by `late` near its end.
  static Curve bowed(Point from, Point to, double early, double late) {
    const Point side = turned(unit(to - from));
    return {{from, between(from, to, 1.0 / 3) + side * early, between(from, to, 2.0 / 3) + side * late, to}};
  }

  /// De Casteljau's steps, each at a share of its own. With three alike it is the point on the curve.
  Point blossom(double a, double b, double c) const {
    const Point first = between(points[0], points[1], a);
    const Point second = between(points[1], points[2], a);
    const Point third = between(points[2], points[3], a);
    return between(between(first, second, b), between(second, third, b), c);
  }

  Path part(double from, double to) const {
    Path path;
    path.move_to(blossom(from, from, from));
    return path.curve_to(blossom(from, from, to), blossom(from, to, to), blossom(to, to, to));
  }
};

/// Plots one course.
class Pilot {
 public:
  Pilot(const View& view, const std::vector<Cell>& cells, Hex from, Hex to)
      : view_(view), cells_(cells), from_(from), to_(to), leaves_view_(!view.shows(to)) {}

  Course plot() {
    if (auto course = along_curve(0, 0)) return *std::move(course);
    // Bowing upwards comes first, since names hang below their systems.
    const double up = centre_of(to_).x >= centre_of(from_).x ? -1 : 1;
    for (const double bow : {14, 26, 38, 48, 58, 68, 78}) {
      for (const auto& [early, late] : {std::pair{1.0, 1.0}, {1.25, 0.4}, {0.4, 1.25}, {1.0, -1.0}}) {
        for (const double side : {up, -up}) {
          if (auto course = along_curve(side * bow * early, side * bow * late)) return *std::move(course);
        }
      }
    }
    return along_gutters();
  }

 private:
  enum class Ground { open, outside, start, end, blocked };

  Ground ground_at(Point point) {
    const Hex hex = hex_at(point);
    if (hex != last_hex_) {
      const auto index = view_.index_of(hex);
      last_cell_ = index ? &cells_[*index] : nullptr;
      last_hex_ = hex;
    }
    if (last_cell_ == nullptr) return Ground::outside;
    const Cell& cell = *last_cell_;
    const Point offset = point - centre_of(hex);
    double berth = cell.system != nullptr ? std::max(passing_distance, cell.radius + 8) : 0;
    if (hex == from_ || hex == to_) berth = std::max(cell.radius, 4.0) + route_clearance;
    const auto is_near = [&](const Box& box) { return box.grown(route_clearance).holds(offset); };
    const bool is_free = offset.x * offset.x + offset.y * offset.y >= berth * berth &&
                         std::none_of(cell.taken.begin(), cell.taken.end(), is_near);
    if (is_free) return Ground::open;
    if (hex == from_) return Ground::start;
    return hex == to_ ? Ground::end : Ground::blocked;
  }

  /// The samples to draw, of the `count` that `sample` gives: the first and the last. Nothing if the way is blocked.
  std::optional<std::pair<std::size_t, std::size_t>> open_stretch(std::size_t count, const auto& sample) {
    std::size_t first = 0;
    std::size_t outside = 0;
    for (std::size_t index = 0; index < count; ++index) {
      const Ground ground = ground_at(sample(index));
      if (ground == Ground::blocked) return std::nullopt;
      if (ground == Ground::start) first = index + 1;
      if (ground == Ground::end) return std::pair{first, index - 1};
      outside = ground == Ground::outside ? outside + 1 : 0;
      if (leaves_view_ && outside == samples_past_the_edge) return std::pair{first, index};
    }
    return std::pair{first, count - 1};
  }

  static std::size_t steps_between(Point a, Point b) { return static_cast<std::size_t>(length(b - a) / sample_step) + 1; }

  std::optional<Course> along_curve(double early, double late) {
    const Curve curve = Curve::bowed(centre_of(from_), centre_of(to_), early, late);
    const std::size_t steps = steps_between(curve.points[0], curve.points[3]);
    const auto share = [&](std::size_t index) { return static_cast<double>(index) / static_cast<double>(steps); };
    const auto sample = [&](std::size_t index) { return curve.blossom(share(index), share(index), share(index)); };
    const auto stretch = open_stretch(steps + 1, sample);
    if (!stretch) return std::nullopt;

    Course course{.start = from_, .leaves_view = leaves_view_};
    for (std::size_t index = stretch->first; index <= stretch->second; ++index) course.points.push_back(sample(index));
    const bool is_straight = early == 0 && late == 0;
    course.path = is_straight ? polyline({course.points.front(), course.points.back()})
                              : curve.part(share(stretch->first), share(stretch->second));
    return course;
  }

  /// From centre to centre, by the corners of the hexes between.
  std::vector<Point> gutter_corners() const {
    const Point start = centre_of(from_);
    const Point goal = centre_of(to_);
    const Point side = turned(unit(goal - start));
    const auto cost = [&](Point at) {
      return length(goal - at) + std::abs((at.x - start.x) * side.x + (at.y - start.y) * side.y) / 4;
    };
    std::vector<Point> corners{start};
    // All six ways lead on from a centre, and every other one from a corner.
    int first_way = 0;
    for (int stride = 1; length(goal - corners.back()) > hex_radius + 1; stride = 2) {
      int best = first_way;
      for (int way = first_way; way < first_way + 6; way += stride) {
        if (cost(corners.back() + corner_offset(way)) < cost(corners.back() + corner_offset(best))) best = way;
      }
      corners.push_back(corners.back() + corner_offset(best));
      first_way = stride == 1 ? best % 6 : (best + 3) % 6;
    }
    corners.push_back(goal);
    return corners;
  }

  bool is_clear(Point a, Point b) {
    const std::size_t steps = steps_between(a, b);
    for (std::size_t step = 0; step < steps; ++step) {
      if (ground_at(between(a, b, static_cast<double>(step) / static_cast<double>(steps))) == Ground::blocked) return false;
    }
    return true;
  }

  Course along_gutters() {
    constexpr std::size_t longest_shortcut = 8;
    const std::vector<Point> corners = gutter_corners();
    std::vector<Point> samples;
    std::vector<bool> is_turn;
    for (std::size_t here = 0; here + 1 < corners.size();) {
      std::size_t next = std::min(here + longest_shortcut, corners.size() - 1);
      while (next > here + 1 && !is_clear(corners[here], corners[next])) --next;
      const std::size_t steps = steps_between(corners[here], corners[next]);
      for (std::size_t step = 0; step < steps; ++step) {
        samples.push_back(between(corners[here], corners[next], static_cast<double>(step) / static_cast<double>(steps)));
        is_turn.push_back(step == 0);
      }
      here = next;
    }
    const auto [first, last] = open_stretch(samples.size(), [&](std::size_t index) { return samples[index]; }).value();
    Course course{.start = from_, .leaves_view = leaves_view_};
    std::vector<Point> turns;
    for (std::size_t index = first; index <= last; ++index) {
      course.points.push_back(samples[index]);
      if (index == first || index == last || is_turn[index]) turns.push_back(samples[index]);
    }
    course.path = polyline(turns);
    return course;
  }

  const View& view_;
  const std::vector<Cell>& cells_;
  Hex from_;
  Hex to_;
  bool leaves_view_;
  std::optional<Hex> last_hex_;
  const Cell* last_cell_ = nullptr;
};

}  // namespace

Course plot_course(const View& view, const std::vector<Cell>& cells, Hex from, Hex to) {
  if (!view.shows(from)) std::swap(from, to);
  return Pilot(view, cells, from, to).plot();
}

}  // namespace starlane::render
