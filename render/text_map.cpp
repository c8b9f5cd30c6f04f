#include "render/text_map.hpp"

#include <algorithm>

#include "render/canvas/text_metrics.hpp"
#include "render/char_grid.hpp"
#include "render/signs.hpp"

namespace starlane::render {
namespace {

/// The length of a hex's top edge, in characters. A name may be two longer.
constexpr int shortest_edge = 7;
constexpr int longest_edge = 10;
constexpr int most_named_rows = 21;
constexpr int most_compact_rows = 2 * sector_rows;

Span people_sign(const Profile& profile) {
  if (!profile.knows(Field::pp)) return "?";
  if (profile.population == 0) return "○";
  return {profile.population <= 2 ? "•" : "●", Tone::strong};
}

/// The signs are always nine columns wide: "M <(●)> !".
Spans system_signs(const Profile& profile) {
  const char resource = code_of(profile, Field::rx);
  const auto sign = [](bool shown, const char* text, Tone tone) { return shown ? Span(text, tone) : Span(" "); };
  return {std::string{resource == 'N' ? ' ' : resource, ' '},
          sign(is_chokepoint(profile), "<", Tone::warning),
          sign(profile.is_open(), "(", Tone::good),
          people_sign(profile),
          sign(profile.is_open(), ")", Tone::good),
          sign(is_chokepoint(profile), ">", Tone::warning),
          " ",
          sign(is_at_war(profile), "!", Tone::bad)};
}

std::string journey_sign(const MapMarks& marks, Hex hex) {
  const auto holds = [&](const std::vector<Hex>& hexes) { return std::ranges::count(hexes, hex) > 0; };
  if (marks.here == hex) return "@";
  for (std::size_t pin = 0; pin < marks.pins.size(); ++pin) {
    if (marks.pins[pin].hex == hex) return pin < 9 ? std::to_string(pin + 1) : "#";
  }
  if (holds(marks.path)) return "*";
  return holds(marks.trail) ? "+" : "";
}

void put_outline(CharGrid& grid, int left, int top, int edge) {
  const Span flat(std::string(edge, '_'), Tone::faint);
  grid.put(left + 2, top, flat);
  grid.put(left + 2, top + 4, flat);
  for (const int step : {0, 1}) {
    grid.put(left + 1 - step, top + 1 + step, {"/", Tone::faint});
    grid.put(left + edge + 2 + step, top + 1 + step, {"\\", Tone::faint});
    grid.put(left + step, top + 3 + step, {"\\", Tone::faint});
    grid.put(left + edge + 3 - step, top + 3 + step, {"/", Tone::faint});
  }
}

std::vector<Spans> named_hexes(const Region& region, const View& view, const MapMarks& marks, int edge) {
  const Hex first = view.corners().first;
  CharGrid grid;
  for (const Hex hex : view.hexes) {
    const int left = (hex.column - first.column) * (edge + 2);
    const int top = (hex.row - first.row) * 4 + (hex.sits_low() ? 2 : 0);
    const System* system = region.system_at(hex);
    put_outline(grid, left, top, edge);
    grid.put_centred(left + 2, edge, top + 1, {{region.grid().tail_of(hex), Tone::faint}});
    grid.put(left + 2, top + 1, {journey_sign(marks, hex), Tone::accent});
    if (system == nullptr) continue;
    if (system->hidden.any()) grid.put(left + edge + 1, top + 1, {"~", Tone::warning});
    grid.put_centred(left + 1, edge + 2, top + 2, system_signs(system->profile));
    const Tone tone = marks.here == hex ? Tone::accent : Tone::plain;
    grid.put_centred(left + 1, edge + 2, top + 3, {{shortened(drawable(system->name), edge + 2), tone}});
  }
  return grid.lines();
}

Span compact_sign(const System* system) {
  if (system == nullptr) return {"·", Tone::faint};
  const Profile& profile = system->profile;
  if (is_at_war(profile)) return {"!", Tone::bad};
  if (is_chokepoint(profile)) return {"◆", Tone::warning};
  return profile.is_open() ? Span("◉", Tone::good) : people_sign(profile);
}

constexpr int subsector_label_width = (2 * subsector_columns) - 1;

std::string subsector_label(const Sector& sector, int subsector) {
  std::string label(1, subsector_letter(subsector));
  if (sector.subsector_names.contains(subsector))
    label += ' ' + joined(words_of(printable(sector.subsector_title(subsector))));
  return shortened(label, subsector_label_width) + ' ';
}

/// Draws one character per hex, with each subsector set apart under its letter.
std::vector<Spans> compact_hexes(const Region& region, const View& view, const MapMarks& marks) {
  const Hex first = view.corners().first;
  CharGrid grid;
  for (const Hex hex : view.hexes) {
    const int blocks_across = (hex.column - region.grid().subsector_corner(first).column) / subsector_columns;
    const int blocks_down = (hex.row - region.grid().subsector_corner(first).row) / subsector_rows;
    const int left = 2 * (hex.column - first.column) + 3 * blocks_across;
    const int top = 2 * (hex.row - first.row + blocks_down) + 2;
    if (hex == region.grid().subsector_corner(hex)) {
      const std::string label = subsector_label(*region.sector_at(hex), region.grid().subsector_of(hex));
      grid.put(left, top - 1, {label, Tone::accent});
      for (int column = display_width(label); column < subsector_label_width; ++column)
        grid.put(left + column, top - 1, {"─", Tone::faint});
    }
    const std::string mark = journey_sign(marks, hex);
    grid.put(left, top + (hex.sits_low() ? 1 : 0),
             mark.empty() ? compact_sign(region.system_at(hex)) : Span(mark, Tone::accent));
  }
  return grid.lines();
}

void add_sector_table(Page& page, const Region& region, const View& view) {
  std::vector<Spans> rows;
  for (const Sector& sector : region.sectors) {
    if (sector.subsectors.none()) continue;
    std::vector<const System*> systems = systems_in(region, sector_view(region, sector));
    std::erase_if(systems, [&](const System* system) { return !view.shows(system->hex); });
    if (systems.empty()) continue;
    const auto ports = std::ranges::count_if(systems, [](const System* system) { return system->profile.is_open(); });
    rows.push_back({name_of(sector), sector.code, formatted("{},{}", sector.x, sector.y),
                    std::to_string(systems.size()), std::to_string(ports)});
  }
  page.grid({"Sector", "Code", "At", "Systems", "Ports"}, std::move(rows));
}

void add_journey_key(Page& page, const Region& region, const MapMarks& marks) {
  Words signs;
  if (marks.here) signs.emplace_back("@ you are here");
  if (!marks.path.empty()) signs.emplace_back("* planned path");
  if (marks.trail.size() > 1) signs.emplace_back("+ visited");
  if (!signs.empty()) page.line({joined(signs, ", "), Tone::faint});
  for (std::size_t pin = 0; pin < marks.pins.size(); ++pin) {
    page.item(formatted("{}: {}", region.name_at(marks.pins[pin].hex), marks.pins[pin].label),
              formatted("{} ", pin + 1));
  }
  for (const auto& [from, to] : marks.closed_links) {
    page.line(formatted("Closed: {} to {}", region.name_at(from), region.name_at(to)));
  }
  for (const auto& [from, to] : marks.opened_links) {
    page.line(formatted("Opened: {} to {}", region.name_at(from), region.name_at(to)));
  }
}

/// Text cannot show lines between hexes, so the routes are listed.
void add_route_list(Page& page, const Region& region, const View& view) {
  const auto name_at = [&](Hex hex) { return shortened(drawable(region.name_at(hex)), 24); };
  EnumMap<Tier, Words> pairs;
  for (const Route& route : region.routes) {
    if (!view.shows(route.from) && !view.shows(route.to)) continue;
    pairs[route.tier].push_back(formatted("{}–{}{}", name_at(route.from), name_at(route.to), route.hidden ? "~" : ""));
  }
  for (const Tier tier : {Tier::primary, Tier::secondary, Tier::tertiary}) {
    if (!pairs[tier].empty()) page.item(joined(pairs[tier], ", "), formatted("{} routes: ", capitalised(id_of(tier))));
  }
}

void add_named_key(Page& page, const Region& region, const View& view) {
  const std::vector<const System*> systems = systems_in(region, view);
  const bool has_secrets = std::ranges::any_of(systems, [](const System* system) { return system->hidden.any(); });
  page.line(
      {formatted("○ nobody, • few people, ● many, ( ) port, < > chokepoint, ! war{}", has_secrets ? ", ~ secret" : ""),
       Tone::faint});
  page.line({"T trade, I industry, M materials, B biological, S strategic, C culture, X exotic", Tone::faint});
}

}  // namespace

Page text_map(const Region& region, const View& view, const MapMarks& marks, int width) {
  const auto [first, last] = view.corners();
  const int columns = last.column - first.column + 1;
  const int rows = last.row - first.row + 1;
  const int edge = std::min(longest_edge, (width - 2) / columns - 2);
  const int compact_width = 2 * columns + 3 * (columns / subsector_columns) - 4;

  Page page;
  page.heading(view.title).line({subtitle_of(region, view), Tone::faint});
  if (edge >= shortest_edge && rows <= most_named_rows) {
    page.drawing(named_hexes(region, view, marks, edge)).gap();
    add_named_key(page, region, view);
    add_route_list(page, region, view);
  } else if (compact_width <= std::max(width, Screen{}.width) && rows <= most_compact_rows) {
    page.gap().drawing(compact_hexes(region, view, marks)).gap();
    page.line({"! war, ◆ chokepoint, ◉ port; else ● many people, • few, ○ nobody, · no system", Tone::faint});
  } else {
    add_sector_table(page.gap(), region, view);
  }
  add_journey_key(page, region, marks);
  return page;
}

Page text_map(const Region& region, int width) { return text_map(region, whole_view(region), {}, width); }

Page text_map_around(const Region& region, Hex centre, int radius, const MapMarks& marks, int width) {
  return text_map(region, view_around(region, centre, radius), marks, width);
}

}  // namespace starlane::render
