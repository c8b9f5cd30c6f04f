#include "render/map/captions.hpp"

#include <set>

#include "render/canvas/text_metrics.hpp"
#include "render/map/hexes.hpp"
#include "render/map/system_names.hpp"
#include "sector/setting_text.hpp"

namespace starlane::render {
namespace {

/// A caption at this height in an empty hex passes between the systems of the columns on either side.
constexpr Point clear_line{0, 9};
constexpr double longest_caption = 40;

/// An angle for a caption, and what it costs.
using Angles = std::vector<std::pair<double, double>>;

Point middle_of(const std::vector<Hex>& hexes) {
  Point sum;
  for (const Hex hex : hexes) sum = sum + centre_of(hex);
  return sum * (1 / static_cast<double>(hexes.size()));
}

/// Returns the sets of touching hexes that have the same `group_of`, leaving out those with fewer than `fewest`.
std::vector<std::vector<Hex>> connected_groups(const View& view, std::size_t fewest, const auto& group_of) {
  std::vector<std::vector<Hex>> groups;
  std::vector<bool> is_reached(view.hexes.size());
  for (std::size_t first = 0; first < view.hexes.size(); ++first) {
    if (is_reached[first] || group_of(first) == no_group) continue;
    is_reached[first] = true;
    std::vector<Hex> group{view.hexes[first]};
    for (std::size_t next = 0; next < group.size(); ++next) {
      for (int side = 0; side < 6; ++side) {
        const auto index = view.index_of(neighbour_of(group[next], side));
        if (!index || is_reached[*index] || group_of(*index) != group_of(first)) continue;
        is_reached[*index] = true;
        group.push_back(view.hexes[*index]);
      }
    }
    if (group.size() >= fewest) groups.push_back(std::move(group));
  }
  return groups;
}

/// Keeps at most `count` hexes, evenly taken, so that a vast area costs no more to name than a small one.
std::vector<Hex> thinned(const std::vector<Hex>& hexes, std::size_t count) {
  std::vector<Hex> kept;
  for (std::size_t index = 0; index < hexes.size(); index += hexes.size() / count + 1) kept.push_back(hexes[index]);
  return kept;
}

class CaptionWriter {
 public:
  CaptionWriter(const Layout& layout, const std::vector<std::vector<Point>>& route_points)
      : layout_(layout), view_(layout.view), theme_(layout.theme), placer_(layout.view, layout.cells, route_points) {}

  std::vector<Caption> write() {
    name_territories();
    name_unexplored_space();
    if (view_.is_overview()) name_chief_systems();
    for (const FeatureArea& area : layout_.features) name_feature(area);
    if (view_.is_overview()) return placer_.take_captions();
    name_subsectors();
    name_lanes();
    return placer_.take_captions();
  }

 private:
  double size_of(double zoomed_in, double otherwise) const {
    return std::max(view_.least_text_size, view_.is_zoomed_in() ? zoomed_in : otherwise);
  }

  static Caption caption_of(Caption::Kind kind, std::string_view name, Font font, Colour colour) {
    const std::string words = cut_to_fit(trimmed(drawable(name)), {1}, 0.6 * longest_caption);
    return {kind, spaced({{}, words, font, colour})};
  }

  /// Writes a faint name as large as the group of hexes can hold.
  void name_across(Caption caption, const std::vector<Hex>& hexes, std::function<bool(Hex)> is_inside) {
    const double span = hex_height * std::sqrt(static_cast<double>(hexes.size()));
    const double widest = (caption.kind == Caption::Kind::territory ? 1.05 : 0.45) * span;
    const Font& font = caption.text.font;
    const double largest = std::min((view_.is_zoomed_in() ? 0.1 : 0.16) * span,
                                    widest / text_width(caption.text.text, {1, font.bold, font.spacing}));
    const Point middle = middle_of(hexes);
    CaptionRequest request{std::move(caption), {}, std::move(is_inside), 26};
    for (const auto& [share, size_cost] : {std::pair{1.0, 0.0}, {0.8, 2}, {0.62, 4.5}, {0.45, 8}}) {
      const double size = std::max({std::round(largest * share), 20.0, view_.least_text_size});
      for (const Hex hex : thinned(hexes, 70)) {
        const Point at = centre_of(hex) + clear_line;
        for (const auto& [degrees, angle_cost] : Angles{{0, 0}, {-30, 2.5}, {30, 2.5}, {-60, 5}, {60, 5}})
          request.spots.push_back({at, degrees, size, size_cost + angle_cost + 5 * length(at - middle) / span});
      }
    }
    placer_.place(std::move(request));
  }

  void name_territories() {
    const std::vector<int>& holders = layout_.territories.holders;
    auto groups = connected_groups(view_, 12, [&](std::size_t index) { return holders[index]; });
    std::ranges::stable_sort(groups, std::greater(), [](const auto& hexes) { return hexes.size(); });
    std::map<int, std::size_t> largest_group;
    for (const auto& hexes : groups) {
      const int holder = holders[*view_.index_of(hexes.front())];
      // A name on each outlying part would crowd the map, and the colour and the tags already say whose it is.
      if (5 * hexes.size() < 3 * largest_group.try_emplace(holder, hexes.size()).first->second) continue;
      const Territory& territory = layout_.territories.all[holder];
      Caption caption = caption_of(Caption::Kind::territory, upper_case(territory.polity.short_name), {1, true, 0.3},
                                   territory.colour);
      caption.territory = holder;
      name_across(std::move(caption), hexes, [&](Hex hex) { return holders[*view_.index_of(hex)] == holder; });
    }
  }

  void name_unexplored_space() {
    const auto is_unexplored = [&](Hex hex) { return std::ranges::binary_search(layout_.unexplored, hex); };
    const auto group_of = [&](std::size_t index) { return is_unexplored(view_.hexes[index]) ? 0 : no_group; };
    // The GM's map has systems and territories there, which need the room.
    if (layout_.unexplored.empty() || !layout_.region.for_players) return;
    for (const auto& hexes : connected_groups(view_, 12, group_of))
      name_across(caption_of(Caption::Kind::unexplored, "UNEXPLORED", {1, false, 0.5}, theme_.unexplored), hexes,
                  is_unexplored);
  }

  void name_chief_systems() {
    const double size = view_.least_text_size;
    for (const std::size_t index : systems_by_rank(layout_.cells)) {
      const Cell& cell = layout_.cells[index];
      const Profile& profile = cell.system->profile;
      if (!is_prominent(cell) && (!profile.is_open() || profile.population < 3)) continue;
      const bool is_capital = cell.crown_at.has_value();
      CaptionRequest request{caption_of(Caption::Kind::system, cell.system->name,
                                        {is_capital ? 1.25 * size : size, is_prominent(cell)}, theme_.ink)};
      const Font font = request.caption.text.font;
      const double half_width = text_width(request.caption.text.text, font) / 2;
      const double across = cell.reach() + 9 + half_width;
      const double down = cell.reach() + 7 + 0.36 * font.size;
      for (const Point offset :
           {Point{0, down}, {across, 0}, {-across, 0}, {0, -down}, {half_width / 2, down}, {-half_width / 2, down}})
        request.spots.push_back(
            {centre_of(cell.hex) + offset, 0, font.size, 0.3 * static_cast<double>(request.spots.size())});
      if (!is_capital) request.most_cost = is_prominent(cell) ? 9 : 4;
      placer_.place(std::move(request));
    }
  }

  void name_feature(const FeatureArea& area) {
    const MapFeature& feature = *area.feature;
    const bool is_label = feature.kind == FeatureKind::label;
    const double size = is_label ? size_of(12, 17) : size_of(15, 24);
    const Colour colour = feature.hidden ? theme_.secret : theme_.features[feature.kind];
    CaptionRequest request{
        caption_of(Caption::Kind::feature, feature.name, {size, !is_label, is_label ? 0.05 : 0.16}, colour)};
    if (view_.is_overview()) request.most_cost = 22;
    const Point middle = middle_of(area.hexes);
    if (area.is_a_point()) {
      const double half_width = text_width(request.caption.text.text, request.caption.text.font) / 2;
      for (const double down : {10 + size / 2, -10 - size / 2, 50.0, -32.0, 62.0, -48.0}) {
        for (const double share : {0.0, -0.4, 0.4, -0.8, 0.8})
          request.spots.push_back(
              {middle + Point{share * half_width, down}, 0, size, std::abs(down) / 20 + 2 * std::abs(share)});
      }
      return placer_.place(std::move(request));
    }
    request.is_inside = [&](Hex hex) { return std::ranges::binary_search(area.hexes, hex); };
    for (const auto& [share, size_cost] : {std::pair{1.0, 0.0}, {0.75, 2.5}}) {
      for (const Hex hex : thinned(area.hexes, 30)) {
        for (const Point offset : {clear_line, clear_line + Point{column_step / 2, 0}, clear_line - Point{0, 50}}) {
          const Point at = centre_of(hex) + offset;
          for (const auto& [degrees, angle_cost] : Angles{{0, 0}, {-30, 1}, {30, 1}, {-60, 2.5}, {60, 2.5}})
            request.spots.push_back({at, degrees, std::max(view_.least_text_size, size * share),
                                     size_cost + angle_cost + length(at - middle) / 120});
        }
      }
    }
    placer_.place(std::move(request));
  }

  void name_subsectors() {
    std::map<Hex, std::vector<Hex>> subsectors;
    const SectorGrid grid = layout_.region.grid();
    for (const Hex hex : view_.hexes) subsectors[grid.subsector_corner(hex)].push_back(hex);
    for (const auto& [corner, hexes] : subsectors) {
      if (!writes_subsector_name(layout_, corner) || hexes.size() < subsector_columns * subsector_rows / 2) continue;
      const Sector& sector = *layout_.region.sector_at(corner);
      const std::string words =
          formatted("{}{} · {}", layout_.region.sectors.size() > 1 ? sector.code + '-' : "",
                    subsector_letter(grid.subsector_of(corner)),
                    upper_case(subsector_text(sector.subsector_names, grid.subsector_of(corner))));
      const double size = size_of(14, 20);
      Colour colour = theme_.subsector_border.colour;
      colour.alpha = colour.shows() ? 255 : 0;
      CaptionRequest request{caption_of(Caption::Kind::subsector, words, {size, true, 0.12}, colour)};
      request.is_inside = [grid, first = corner](Hex hex) { return grid.subsector_corner(hex) == first; };
      const Point top = centre_of(corner) + Point{3.5 * column_step, -hex_height / 2};
      for (const Hex hex : hexes) {
        for (const double across : {0.0, column_step / 2}) {
          const Point at = centre_of(hex) + clear_line + Point{across, 0};
          // The border zigzags through the top row.
          const double border_cost = at.y - top.y < hex_height / 2 ? 3 : 0;
          request.spots.push_back({at, 0, size, border_cost + (at.y - top.y) / 200 + std::abs(at.x - top.x) / 200});
        }
      }
      placer_.place(std::move(request));
    }
  }

  /// A lane's name runs beside one of its hops, if any has room.
  void name_lanes() {
    std::map<std::string_view, std::vector<const Route*>> lanes;
    for (const Route& route : layout_.routes) {
      if (!route.name.empty() && view_.shows(route.from) && view_.shows(route.to)) lanes[route.name].push_back(&route);
    }
    const double size = size_of(10, 15);
    for (const auto& [name, hops] : lanes) {
      const Colour colour = hops.front()->hidden ? theme_.secret : theme_.routes[hops.front()->tier].colour;
      CaptionRequest request{.caption = caption_of(Caption::Kind::lane, name, {size, false, 0.05}, colour),
                             .most_cost = 6};
      for (const Route* hop : hops) {
        const std::vector<Point>& points = layout_.curve(hop->from, hop->to)->points;
        const Point along = (points.back() - points.front()) * (points.back().x < points.front().x ? -1 : 1);
        if (length(along) < 1) continue;
        const double degrees = std::round(std::atan2(along.y, along.x) * 180 / std::numbers::pi);
        for (const double away : {-1.0, 1.0, -1.8, 1.8}) {
          const Point at = points[points.size() / 2] + turned(unit(along)) * (away * (9 + size / 2));
          request.spots.push_back({at, degrees, size, std::abs(away) + std::abs(degrees) / 90 + 100 / length(along)});
        }
      }
      placer_.place(std::move(request));
    }
  }

  const Layout& layout_;
  const View& view_;
  const Theme& theme_;
  CaptionPlacer placer_;
};

}  // namespace

bool writes_subsector_name(const Layout& layout, Hex hex) {
  const View& view = layout.view;
  // The title of a single subsector's map has its name already.
  const SectorGrid grid = layout.region.grid();
  const bool is_one_subsector = grid.subsector_corner(view.hexes.front()) == grid.subsector_corner(view.hexes.back());
  return !view.is_overview() && !is_one_subsector &&
         layout.region.sector_at(hex)->subsector_names.contains(grid.subsector_of(hex));
}

std::vector<Caption> captions_of(const Layout& layout, const std::vector<std::vector<Point>>& route_points) {
  return CaptionWriter(layout, route_points).write();
}

}  // namespace starlane::render
