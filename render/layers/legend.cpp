#include "render/canvas/text_metrics.hpp"
#include "render/layers/layers.hpp"
#include "render/map/hexes.hpp"

namespace starlane::render {
namespace {

constexpr double legend_row_height = 25;
constexpr double legend_indent = 74;
constexpr double sample_width = 26;
constexpr Font legend_font{10.5};
constexpr std::size_t most_legend_territories = 28;

/// A sample drawing, centred on (0, 0), and its meaning.
struct LegendEntry {
  Items sample;
  std::string words;
};

struct LegendGroup {
  std::string heading;
  std::vector<LegendEntry> entries;

  void add(Items sample, std::string words) { entries.push_back({std::move(sample), std::move(words)}); }
};

Items line_sample(const Pen& pen) { return {horizontal_line(-10, 10, 0, pen)}; }

LegendGroup people_group(const Theme& theme) {
  LegendGroup group{"People"};
  for (const char* words : {"nobody", "hundreds", "thousands", "low millions", "high millions", "billions"}) {
    group.add(emblem_items({static_cast<int>(group.entries.size())}, theme), words);
  }
  return group;
}

LegendGroup systems_group(const Layout& layout) {
  const Theme& theme = layout.theme;
  LegendGroup group{"Systems",
                    {{emblem_items({.population = 2, .port = Emblem::Port::open}, theme), "open port"},
                     {emblem_items({.population = 1, .at_war = true}, theme), "war"},
                     {emblem_items({.population = 1, .chokepoint = true}, theme), "chokepoint"},
                     {hazard_icon(theme), "extreme hazard"}}};
  if (std::ranges::any_of(layout.cells, [](const Cell& cell) { return cell.crown_at.has_value(); }))
    group.add(crown_icon(theme.soft, theme), "capital");
  return group;
}

LegendGroup yields_group(const Layout& layout) {
  const Theme& theme = layout.theme;
  LegendGroup group{"Yields"};
  if (layout.view.is_overview()) return group;
  for (const Resource resource : every<Resource>()) {
    if (resource == Resource::nothing) continue;
    group.add(resource_icon(resource, theme), std::string(meaning_of(Field::rx, id_of(resource)[0])));
  }
  return group;
}

LegendGroup routes_group(const Layout& layout) {
  const Theme& theme = layout.theme;
  LegendGroup group{"Routes"};
  for (const Tier tier : {Tier::primary, Tier::secondary, Tier::tertiary}) {
    group.add(line_sample(theme.routes[tier]), std::string(id_of(tier)));
  }
  if (!layout.shortcuts.empty()) group.add(line_sample(shortcut_pen(theme.routes[Tier::secondary])), "shortcut");
  return group;
}

LegendGroup features_group(const Layout& layout) {
  const Theme& theme = layout.theme;
  LegendGroup group{"Space"};
  for (const FeatureKind kind : every<FeatureKind>()) {
    const auto is_drawn = [&](const FeatureArea& area) {
      return area.feature->kind == kind && (kind != FeatureKind::label || area.is_a_point());
    };
    if (std::ranges::none_of(layout.features, is_drawn)) continue;
    if (kind == FeatureKind::label) {
      group.add(place_icon(theme.features[kind]), "landmark");
      continue;
    }
    Shape sample = feature_shape(ellipse({}, 11, 7), kind, theme);
    sample.pen = {sample.pen.colour, sample.pen.width * 0.6, sample.pen.dash * 0.4, sample.pen.gap * 0.5};
    group.add({sample}, std::string(id_of(kind)));
  }
  if (!layout.unexplored.empty()) group.add({unexplored_hatching(40, theme)}, "unexplored");
  return group;
}

LegendGroup territories_group(const Layout& layout) {
  LegendGroup group{"Polities"};
  for (const Territory& territory : layout.territories.all) {
    if (group.entries.size() == most_legend_territories) {
      group.add({}, formatted("and {} more", layout.territories.all.size() - most_legend_territories));
      break;
    }
    Shape swatch = territory_shape(rectangle({-13, -7.5, 13, 7.5}), territory, layout.theme);
    swatch.pen.width = 1;
    const Text tag = shrunk_to_fit({{0, 3.2}, territory.tag, {9, true}, territory.colour, Align::centre}, 28, 9);
    group.add({swatch, tag}, territory.polity.short_name);
  }
  return group;
}

/// Explains the signs for what is hidden (on the GM's map) or unknown (on a player's).
LegendGroup secrets_group(const Layout& layout) {
  const auto any_system = [&](const auto& test) {
    return std::ranges::any_of(layout.cells,
                               [&](const Cell& cell) { return cell.system != nullptr && test(*cell.system); });
  };
  const Theme& theme = layout.theme;
  LegendGroup group{"Secrets"};
  if (any_system([](const System& system) { return system.hidden.whole; })) {
    group.add({hidden_hex_shape(hexagon({}, 40.5), theme)}, "hidden system");
  }
  if (any_system([](const System& system) { return system.hidden.any(); })) {
    group.add(secret_icon(theme), "has secrets");
  }
  if (std::ranges::any_of(layout.routes, &Route::hidden)) {
    group.add(line_sample({theme.secret, 2}), "hidden route");
    add_moved(group.entries.back().sample, secret_icon(theme), {});
  }
  if (any_system([](const System& system) { return system.profile.unknown != FieldSet{}; })) {
    group.add(resource_icon(std::nullopt, theme), "not known");
  }
  if (any_system([](const System& system) { return !system.profile.knows(Field::ac); })) {
    group.add(emblem_items({.population = 2, .port = Emblem::Port::unknown}, theme), "port not known");
  }
  return group;
}

LegendGroup journey_group(const Layout& layout) {
  const MapMarks& marks = layout.marks;
  const Theme& theme = layout.theme;
  LegendGroup group{"Journey"};
  if (marks.here) group.add(ship_icon(theme), "you are here");
  if (marks.trail.size() > 1) group.add(line_sample(trail_pen(theme)), "travelled");
  if (!marks.opened_links.empty()) group.add(line_sample(opened_pen(theme)), "new link");
  if (!marks.closed_links.empty()) group.add(closed_icon(theme), "closed link");
  if (!marks.path.empty()) {
    group.add(line_sample(path_pen(theme)),
              formatted("{} to {}, {}", layout.region.name_at(marks.path.front()),
                        layout.region.name_at(marks.path.back()), counted(std::ssize(marks.path) - 1, "leg")));
    group.entries.back().sample.emplace_back(arrowhead({7, 0}, {1, 0}, 13, theme.journey));
  }
  for (std::size_t pin = 0; pin < marks.pins.size(); ++pin) {
    group.add(pin_icon(pin + 1, theme, 9),
              formatted("{}: {}", layout.region.name_at(marks.pins[pin].hex), marks.pins[pin].label));
  }
  return group;
}

/// Lays the entries out in columns, starting at the row centred on `y`. Returns the `y` of the next row.
double add_group(Items& items, LegendGroup group, double y, double width, const Theme& theme) {
  const double room = width - legend_indent;
  const int columns = static_cast<int>(room / 102);
  const double column_width = room / columns;
  items.emplace_back(Text{{0, y + 3.3}, upper_case(group.heading), {9, true}, theme.accent});
  int column = 0;
  for (LegendEntry& entry : group.entries) {
    const double indent = sample_width + 3;
    const std::string words = cut_to_fit(entry.words, legend_font, room - indent - 2);
    const int span = static_cast<int>(std::ceil((indent + text_width(words, legend_font) + 2) / column_width));
    if (column > 0 && column + span > columns) {
      column = 0;
      y += legend_row_height - 4;
    }
    const double left = legend_indent + column * column_width;
    add_moved(items, std::move(entry.sample), {left + sample_width / 2, y});
    items.emplace_back(Text{{left + indent, y + 3.7}, words, legend_font, theme.soft});
    column += span;
  }
  return y + legend_row_height;
}

}  // namespace

Picture legend_of(const Layout& layout, double width) {
  const Theme& theme = layout.theme;
  Items items{horizontal_line(0, width, 0, {theme.grid.colour})};
  double y = 8 + legend_row_height / 2;
  for (const LegendGroup& group :
       {people_group(theme), systems_group(layout), yields_group(layout), routes_group(layout), features_group(layout),
        territories_group(layout), secrets_group(layout), journey_group(layout)}) {
    if (!group.entries.empty()) y = add_group(items, group, y, width, theme);
  }
  Picture legend{width, y - legend_row_height / 2};
  legend.add_layer("legend", std::move(items));
  return legend;
}

}  // namespace starlane::render
