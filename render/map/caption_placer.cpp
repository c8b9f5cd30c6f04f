#include "render/map/caption_placer.hpp"

#include "render/canvas/text_metrics.hpp"
#include "render/map/hexes.hpp"

namespace starlane::render {
namespace {

/// What a caption would cost if all of it lay on each of these.
constexpr double cost_off_the_map = 400;
constexpr double cost_on_a_caption = 200;
constexpr double cost_on_a_system = 100;
constexpr double cost_on_a_route = 25;
constexpr double cost_on_a_faint_caption = 8;
constexpr double cost_outside_its_area = 14;
/// A faint caption lies under the systems, so it cares little for them and more for its area.
constexpr double faint_cost_on_a_system = 12;
constexpr double faint_cost_on_a_capital = 70;
constexpr double faint_cost_outside_its_area = 40;

/// Capital letters reach this far above the baseline, as a fraction of the size.
constexpr double capital_height = 0.72;

/// Visits three rows of points, until `visit` returns false.
void for_each_point(Point middle, Point along, double half_width, double half_height, double step, const auto& visit) {
  const int steps = static_cast<int>(2 * half_width / step) + 1;
  for (const double row : {0, -1, 1}) {
    const Point start = middle + turned(along) * (row * half_height) - along * half_width;
    for (int column = 0; column <= steps; ++column) {
      if (!visit(start + along * (2 * half_width * column / steps))) return;
    }
  }
}

}  // namespace

std::vector<Point> points_under(const Text& text, double step) {
  const Point along = polar(1, text.degrees);
  const double half_height = text.font.size * capital_height / 2;
  std::vector<Point> points;
  for_each_point(text.at - turned(along) * half_height, along, text_width(text.text, text.font) / 2, half_height, step,
                 [&](Point point) {
                   points.push_back(point);
                   return true;
                 });
  return points;
}

bool CaptionPlacer::Strip::holds(Point point) const {
  constexpr double margin = 7;
  return std::abs(dot(point - middle, along)) < half_width + 2 * margin &&
         std::abs(dot(point - middle, turned(along))) < half_height + margin;
}

CaptionPlacer::CaptionPlacer(const View& view, const std::vector<Cell>& cells,
                             const std::vector<std::vector<Point>>& route_points)
    : view_(view), cells_(cells), route_points_(route_points), strips_(cells.size()) {}

double CaptionPlacer::cost_at(std::size_t cell, Point point, bool is_faint) const {
  constexpr double margin = 4;
  const Point offset = point - centre_of(cells_[cell].hex);
  double cost = 0;
  for (const Strip& other : strips_[cell]) {
    if (other.holds(point)) cost += other.is_faint != is_faint ? cost_on_a_faint_caption : cost_on_a_caption;
  }
  if (is_faint && cells_[cell].crown_at) return cost + faint_cost_on_a_capital;
  const Box probe = Box::around(offset, margin);
  if (probe.is_within(cells_[cell].radius, {}) || cells_[cell].overlaps(probe))
    return cost + (is_faint ? faint_cost_on_a_system : cost_on_a_system);
  if (is_faint) return cost;
  const auto is_near = [&](Point on_route) { return probe.is_within(margin, on_route); };
  return cost + (std::ranges::any_of(route_points_[cell], is_near) ? cost_on_a_route : 0);
}

/// Gives up once the cost passes `most`, which makes trying many spots cheap.
double CaptionPlacer::cost_of(const Strip& strip, const CaptionRequest& request, double most) const {
  const double step = std::max(10.0, strip.is_faint ? 1.6 * strip.half_height : 0);
  const double count = 3 * (std::floor(2 * strip.half_width / step) + 2);
  const double cost_outside = strip.is_faint ? faint_cost_outside_its_area : cost_outside_its_area;
  double total = 0;
  std::optional<Hex> last;
  std::optional<std::size_t> cell;
  bool is_inside = true;
  for_each_point(strip.middle, strip.along, strip.half_width, strip.half_height, step, [&](Point point) {
    if (const Hex hex = hex_at(point); hex != last) {
      last = hex;
      cell = view_.index_of(hex);
      is_inside = cell && (!request.is_inside || request.is_inside(hex));
    }
    total += cell ? cost_at(*cell, point, strip.is_faint) + (is_inside ? 0 : cost_outside) : cost_off_the_map;
    return total <= most * count;
  });
  return total / count;
}

void CaptionPlacer::place(CaptionRequest request) {
  Text& text = request.caption.text;
  const double width_at_size_one = text_width(text.text, {1, text.font.bold, text.font.spacing});
  if (width_at_size_one == 0) return;
  const auto strip_at = [&](const CaptionSpot& spot) {
    return Strip{spot.middle, polar(1, spot.degrees), width_at_size_one * spot.size / 2, capital_height * spot.size / 2,
                 request.caption.is_faint()};
  };
  std::ranges::stable_sort(request.spots, {}, &CaptionSpot::cost);
  const CaptionSpot* best = nullptr;
  double least = request.most_cost;
  for (const CaptionSpot& spot : request.spots) {
    if (spot.cost >= least) break;
    const double cost = spot.cost + cost_of(strip_at(spot), request, least - spot.cost);
    if (cost >= least) continue;
    least = cost;
    best = &spot;
  }
  if (best == nullptr) return;

  const Strip strip = strip_at(*best);
  text.at = strip.middle + turned(strip.along) * strip.half_height;
  text.degrees = best->degrees;
  text.font.size = best->size;
  text.align = Align::centre;
  for_each_point(strip.middle, strip.along, strip.half_width + 14, strip.half_height + 7, 20, [&](Point point) {
    const auto cell = view_.index_of(hex_at(point));
    if (cell && (strips_[*cell].empty() || strips_[*cell].back().middle != strip.middle))
      strips_[*cell].push_back(strip);
    return true;
  });
  captions_.push_back(std::move(request.caption));
}

}  // namespace starlane::render
