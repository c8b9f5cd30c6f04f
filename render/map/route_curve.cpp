#include "render/map/route_curve.hpp"

#include "render/map/hexes.hpp"
#include "render/map/tracks.hpp"

namespace starlane::render {
namespace {

constexpr double sample_step = 3;
/// A route stays at least this far from the centre of a system that it only passes.
constexpr double passing_distance = 25;
/// A route that ends farther than this from its system looks detached, so a slight bend is tried first.
constexpr double detached_distance = 46;
/// How many samples of a route show beyond the edge of the view.
constexpr int samples_past_the_edge = 6;

/// Two large names can leave less than this much of the straight line between their systems, which would not be seen.
constexpr std::size_t fewest_samples = 3;

class CurvePlotter {
 public:
  CurvePlotter(const View& view, const std::vector<Cell>& cells, Hex from, Hex to)
      : view_(view), cells_(cells), from_(from), to_(to), leaves_view_(!view.shows(to)) {}

  RouteCurve plot() {
    std::optional<RouteCurve> gentlest = along(Bezier(centre_of(from_), centre_of(to_), 0, 0));
    if (gentlest && !looks_detached(*gentlest)) return *gentlest;
    // Bending upwards comes first, since names hang below their systems.
    const double up = centre_of(to_).x >= centre_of(from_).x ? -1 : 1;
    for (const double bend : {8, 16, 26, 38, 48, 58, 68, 78}) {
      if (gentlest && bend > 20) return *gentlest;
      for (const auto& [early, late] : {std::pair{1.0, 1.0}, {1.25, 0.4}, {0.4, 1.25}, {1.0, -1.0}}) {
        for (const double side : {up * bend, -up * bend}) {
          auto curve = along(Bezier(centre_of(from_), centre_of(to_), side * early, side * late));
          if (curve && !looks_detached(*curve)) return *curve;
          if (!gentlest) gentlest = std::move(curve);
        }
      }
    }
    return gentlest ? *gentlest : along_hex_edges();
  }

 private:
  /// `start` and `end` mean the contents of the route's own two hexes.
  enum class Occupant { open, outside, start, end, blocked };

  Occupant occupant_at(Point point) {
    const Hex hex = hex_at(point);
    if (hex != last_hex_) {
      const auto index = view_.index_of(hex);
      last_cell_ = index ? &cells_[*index] : nullptr;
      last_hex_ = hex;
    }
    if (last_cell_ == nullptr) return Occupant::outside;
    const Cell& cell = *last_cell_;
    const Point offset = point - centre_of(hex);
    double clearance = cell.system != nullptr ? std::max(passing_distance, cell.radius + 8) : 0;
    if (hex == from_ || hex == to_) clearance = std::max(cell.radius, 4.0) + route_clearance;
    const auto is_near = [&](const Box& box) { return box.is_within(route_clearance, offset); };
    if (Box{}.is_within(clearance, offset) || std::ranges::any_of(cell.taken, is_near)) return occupant_of(hex);
    const auto overhang = std::ranges::find_if(cell.overhangs, is_near, &Overhang::box);
    return avoids_overhangs_ && overhang != cell.overhangs.end() ? occupant_of(overhang->owner) : Occupant::open;
  }

  Occupant occupant_of(Hex hex) const {
    if (hex == from_) return Occupant::start;
    return hex == to_ ? Occupant::end : Occupant::blocked;
  }

  bool looks_detached(const RouteCurve& curve) const {
    return length(curve.points.front() - centre_of(from_)) > detached_distance ||
           (!leaves_view_ && length(curve.points.back() - centre_of(to_)) > detached_distance);
  }

  /// Bisects between a free position on the track and an occupied one, and returns the last free position.
  double last_free_share(const auto& track, double open, double taken) {
    for (int halving = 0; halving < 4; ++halving) {
      const double middle = (open + taken) / 2;
      const Occupant occupant = occupant_at(track.at(middle));
      (occupant == Occupant::open || occupant == Occupant::outside ? open : taken) = middle;
    }
    return open;
  }

  /// Trims a track to the part between its two systems. A blocked track gives nothing, unless it is `forced`.
  std::optional<RouteCurve> along(const auto& track, bool forced = false) {
    const int steps = static_cast<int>(track.extent() / sample_step) + 1;
    const auto share = [&](int step) { return static_cast<double>(step) / steps; };
    RouteCurve curve{.start = from_, .leaves_view = leaves_view_};
    int first = 0;
    int last = 0;
    for (int outside = 0; last < steps && (!leaves_view_ || outside < samples_past_the_edge); ++last) {
      const Point point = track.at(share(last + 1));
      const Occupant occupant = occupant_at(point);
      if (occupant == Occupant::blocked && !forced) return std::nullopt;
      if (occupant == Occupant::end) break;
      curve.points.push_back(point);
      if (occupant == Occupant::start) {
        curve.points.clear();
        first = last + 2;
      }
      outside = occupant == Occupant::outside ? outside + 1 : 0;
    }
    if (!forced && !leaves_view_ && curve.points.size() < fewest_samples) return std::nullopt;
    const double begin = last_free_share(track, share(first), share(first - 1));
    const double end = leaves_view_ ? share(last) : last_free_share(track, share(last), share(last + 1));
    curve.path = track.part(begin, end);
    curve.points.insert(curve.points.begin(), track.at(begin));
    curve.points.push_back(track.at(end));
    curve.points.erase(std::unique(curve.points.begin(), curve.points.end()), curve.points.end());
    return curve;
  }

  bool is_clear(Point a, Point b) {
    const int steps = static_cast<int>(length(b - a) / sample_step) + 1;
    for (int step = 0; step < steps; ++step) {
      if (occupant_at(between(a, b, static_cast<double>(step) / steps)) == Occupant::blocked) return false;
    }
    return true;
  }

  /// Only a large name reaches a hex's edge, so apart from those a path along edges always exists. Corners are cut
  /// where possible.
  RouteCurve along_hex_edges() {
    avoids_overhangs_ = false;
    constexpr std::size_t longest_shortcut = 8;
    const std::vector<Point> corners = corners_between(from_, to_);
    std::vector<Point> turns{corners.front()};
    for (std::size_t here = 0; here + 1 < corners.size();) {
      std::size_t next = std::min(here + longest_shortcut, corners.size() - 1);
      while (next > here + 1 && !is_clear(corners[here], corners[next])) --next;
      turns.push_back(corners[next]);
      here = next;
    }
    return *along(Polyline(std::move(turns)), true);
  }

  const View& view_;
  const std::vector<Cell>& cells_;
  Hex from_;
  Hex to_;
  bool leaves_view_;
  bool avoids_overhangs_ = true;
  std::optional<Hex> last_hex_;
  const Cell* last_cell_ = nullptr;
};

}  // namespace

RouteCurve plot_curve(const View& view, const std::vector<Cell>& cells, Hex from, Hex to) {
  if (!view.shows(from)) std::swap(from, to);
  return CurvePlotter(view, cells, from, to).plot();
}

}  // namespace starlane::render
