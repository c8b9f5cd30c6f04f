#include "render/map/layout.hpp"

#include "render/canvas/text_metrics.hpp"
#include "render/map/captions.hpp"
#include "render/map/exits.hpp"
#include "render/map/hexes.hpp"
#include "render/map/shortcuts.hpp"
#include "render/map/system_names.hpp"
#include "sector/unexplored.hpp"

namespace starlane::render {
namespace {

/// A route is sampled every few units, so one across a vast gap would exhaust memory.
void check_span(const View& view) {
  const auto [first, last] = view.corners();
  if (last.column - first.column < max_sectors * sector_columns && last.row - first.row < max_sectors * sector_rows)
    return;
  throw BadInput(
      formatted("a map spans at most {} sectors each way; draw one at a time, with --in-sector", max_sectors));
}

/// Consecutive points mostly share a hex, so the last lookup is reused.
void for_each_point_in_view(const View& view, const std::vector<Point>& points, const auto& visit) {
  std::optional<Hex> last;
  std::optional<std::size_t> index;
  for (const Point point : points) {
    const Hex hex = hex_at(point);
    if (hex != last) index = view.index_of(hex);
    last = hex;
    if (index) visit(*index, point - centre_of(hex));
  }
}

}  // namespace

Layout::Layout(const Region& map_region, const View& map_view, const Theme& map_theme, const MapMarks& map_marks)
    : region(map_region),
      view(map_view),
      theme(map_theme),
      marks(map_marks),
      territories(territories_in(region, view, theme)),
      unexplored(unexplored_hexes(region)) {
  check_span(view);
  std::erase_if(unexplored, [&](Hex hex) { return !view.shows(hex); });
  fill_cells();
  find_features();
  if (!view.is_zoomed_in()) letter_subsectors();
  if (!view.is_overview()) name_systems(cells, view, theme);
  add_badges();

  for (const Route& route : region.routes) {
    if (route.from == route.to || (!view.shows(route.from) && !view.shows(route.to))) continue;
    routes.push_back(route);
    add_curve(route.from, route.to);
  }
  for (const auto* stops : {&marks.trail, &marks.path}) {
    for (std::size_t stop = 1; stop < stops->size(); ++stop) add_curve((*stops)[stop - 1], (*stops)[stop]);
  }
  for (const auto* links : {&marks.opened_links, &marks.closed_links}) {
    for (const auto& [from, to] : *links) add_curve(from, to);
  }
  shortcuts = shortcuts_among(routes, region);
  captions = captions_of(*this, route_points());
  resolve_overlaps();
  find_crossed_names();
  exit_names = exit_names_of(*this);
}

void Layout::fill_cells() {
  std::map<Hex, const Territory*> capitals;
  for (const Territory& territory : territories.all) {
    if (territory.polity.capital) capitals.try_emplace(*territory.polity.capital, &territory);
  }
  cells.reserve(view.hexes.size());
  for (std::size_t index = 0; index < view.hexes.size(); ++index) {
    const System* system = region.system_at(view.hexes[index]);
    if (system == nullptr) {
      cells.push_back({view.hexes[index]});
      continue;
    }
    const Territory* territory = system->polity ? &territories.all[territories.holders[index]] : nullptr;
    const auto capital = capitals.find(system->hex);
    cells.push_back(system_cell(*system, territory, capital != capitals.end() ? capital->second : nullptr, view));
  }
}

void Layout::find_features() {
  for (const MapFeature& feature : region.features) {
    std::set<Hex> hexes;
    std::ranges::copy_if(feature.hexes, std::inserter(hexes, hexes.end()), [&](Hex hex) { return view.shows(hex); });
    if (hexes.empty()) continue;
    features.push_back({&feature, {hexes.begin(), hexes.end()}});
    if (features.back().is_a_point())
      cells[*view.index_of(*hexes.begin())].taken.push_back(Box::around({}, icon_radius));
  }
}

bool Layout::is_unused(const Cell& cell) const {
  const auto is_stop = [&](const std::vector<Hex>& stops) { return std::ranges::count(stops, cell.hex) > 0; };
  return cell.system == nullptr && cell.taken.empty() && !is_stop(marks.path) && !is_stop(marks.trail);
}

/// Each letter goes in the empty hex nearest its subsector's top left corner, where it covers nothing.
void Layout::letter_subsectors() {
  std::map<Hex, std::pair<double, std::size_t>> nearest;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const Hex hex = cells[index].hex;
    if (!is_unused(cells[index])) continue;
    const std::pair candidate{length(centre_of(hex) - centre_of(region.grid().subsector_corner(hex))), index};
    auto& best = nearest.try_emplace(region.grid().subsector_corner(hex), candidate).first->second;
    best = std::min(best, candidate);
  }
  for (const auto& [corner, best] : nearest) {
    if (writes_subsector_name(*this, corner)) continue;
    Cell& cell = cells[best.second];
    cell = letter_cell(cell.hex, subsector_letter(region.grid().subsector_of(corner)),
                       region.sectors.size() > 1 ? name_of(*region.sector_at(corner)) : "", view, theme);
  }
}

void Layout::add_badges() {
  // A zoomed-in view has no subsector letters, so if it spans subsectors each hex number includes one.
  const auto [first, last] = view.corners();
  const bool with_letters =
      view.is_zoomed_in() && region.grid().subsector_corner(first) != region.grid().subsector_corner(last);
  for (Cell& cell : cells) {
    const std::string number = with_letters ? region.grid().tail_of(cell.hex) : region.grid().number_of(cell.hex);
    if (!view.is_overview()) cell.badges.push_back(number_badge(number, view.least_text_size, theme));
    if (marks.here == cell.hex) cell.badges.push_back(icon_badge(Badge::Kind::ship, ship_icon(theme)));
    if (cell.system != nullptr && cell.system->hidden.any()) {
      cell.badges.push_back(icon_badge(Badge::Kind::secret, secret_icon(theme)));
    }
  }
  for (std::size_t pin = 0; pin < marks.pins.size(); ++pin) {
    if (const auto index = view.index_of(marks.pins[pin].hex)) {
      cells[*index].badges.push_back(icon_badge(Badge::Kind::pin, pin_icon(pin + 1, theme, view.least_text_size),
                                                pin_radius(pin + 1, view.least_text_size)));
    }
  }
}

void Layout::add_curve(Hex from, Hex to) {
  if (from == to || (!view.shows(from) && !view.shows(to))) return;
  const Ends ends = std::minmax(from, to);
  if (!curves_.contains(ends)) curves_[ends] = plot_curve(view, cells, ends.first, ends.second);
}

std::vector<std::vector<Point>> Layout::route_points() const {
  std::vector<std::vector<Point>> points(cells.size());
  for (const auto& [ends, curve] : curves_)
    for_each_point_in_view(view, curve.points, [&](std::size_t index, Point point) { points[index].push_back(point); });
  return points;
}

/// Badges move to avoid routes and captions. A badge that cannot is fixed, and the routes through its hex are plotted
/// again. Each pass fixes at least one badge, so the loop ends.
void Layout::resolve_overlaps() {
  while (true) {
    std::vector<std::vector<Point>> avoided = route_points();
    for (const Caption& caption : captions) {
      if (caption.is_faint()) continue;
      for_each_point_in_view(view, points_under(caption.text, 8),
                             [&](std::size_t index, Point point) { avoided[index].push_back(point); });
    }
    std::vector<bool> changed(cells.size());
    for (std::size_t index = 0; index < cells.size(); ++index)
      changed[index] = !place_badges(cells[index], avoided[index]);
    if (std::ranges::find(changed, true) == changed.end()) return;

    for (auto& [ends, curve] : curves_) {
      bool is_affected = false;
      for_each_point_in_view(view, curve.points,
                             [&](std::size_t index, Point /*point*/) { is_affected |= changed[index]; });
      if (is_affected) curve = plot_curve(view, cells, ends.first, ends.second);
    }
  }
}

void Layout::find_crossed_names() {
  const std::vector<std::vector<Point>> points = route_points();
  for (const Cell& cell : cells) {
    for (const Box line : cell.name.boxes()) {
      if (fits_in_hex(line)) continue;
      const auto is_crossed_in = [&](Hex hex) {
        const auto index = view.index_of(hex);
        const Box there = line.moved(centre_of(cell.hex) - centre_of(hex));
        return index && std::ranges::any_of(points[*index],
                                            [&](Point point) { return there.is_within(route_clearance - 0.5, point); });
      };
      if (is_crossed_in(cell.hex) || std::ranges::any_of(hexes_within(cell.hex, 1), is_crossed_in))
        crossed_names.push_back(line.moved(centre_of(cell.hex)));
    }
  }
}

Box Layout::bounds() const {
  Box box = bounds_of(view);
  for (const auto& [ends, curve] : curves_) {
    if (curve.leaves_view) box = box.with(Box::around(curve.points.back(), 9));
  }
  for (const Text& name : exit_names) box = box.with(box_of(name));
  return box;
}

const RouteCurve* Layout::curve(Hex from, Hex to) const {
  const auto found = curves_.find(std::minmax(from, to));
  return found != curves_.end() ? &found->second : nullptr;
}

std::size_t Layout::room_for_icon(const RouteCurve& curve) const {
  const auto is_covering = [&](Box icon) {
    return std::ranges::any_of(rectangle(icon).points, [&](Point corner) {
      const auto index = view.index_of(hex_at(corner));
      return index && cells[*index].overlaps(icon.moved(Point{} - centre_of(cells[*index].hex)));
    });
  };
  const std::size_t middle = (curve.points.size() - 1) / 2;
  for (std::size_t away = 0; away < middle; ++away) {
    for (const std::size_t index : {middle + away, middle - away}) {
      if (!is_covering(Box::around(curve.points[index], icon_radius))) return index;
    }
  }
  return middle;
}

}  // namespace starlane::render
