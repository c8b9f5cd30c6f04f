#include "render/atlas/system_list.hpp"
#include "render/layers/layers.hpp"
#include "render/map/exits.hpp"
#include "render/map/hexes.hpp"
#include "render/paper/columns.hpp"

namespace starlane::render {
namespace {

/// At this scale the smallest text of a legend is just over the least type size.
constexpr double page_legend_scale = 0.67;
constexpr double legend_gap = 8;

/// A map that is laid out for the size at which it will be printed.
class PageMap {
 public:
  PageMap(Atlas& atlas, View view) : atlas_(atlas), view_(std::move(view)) {}

  /// Lays the map out for that much room, unless it is already legible there.
  void fit(Point room) {
    const double before = view_.least_text_size;
    // Larger text needs a wider margin for the names at the exits, which makes the map smaller again.
    while (view_.least_text_size < least_text_size_in(room)) view_.least_text_size = least_text_size_in(room);
    if (view_.least_text_size > before) layout_.emplace(atlas_.region, view_, atlas_.flow.theme(), atlas_.marks);
  }

  /// The map must have been fitted.
  Picture legend() const {
    Picture full = legend_of(*layout_, atlas_.flow.width() / page_legend_scale);
    Picture scaled{full.width * page_legend_scale, full.height * page_legend_scale};
    scaled.place(std::move(full), {}, page_legend_scale);
    return scaled;
  }

  /// Each system links to its entry. If `links_to_maps`, one without an entry links to its subsector's page.
  void draw(const Slot& area, bool links_to_maps) {
    const Point room{area.box.width(), area.box.height()};
    fit(room);
    const Box bounds = layout_->bounds();
    const double scale = scale_to_fit(bounds, room);
    const Point origin{area.box.centre().x - bounds.centre().x * scale, area.box.top - bounds.top * scale};
    atlas_.flow.page(area.page).place(draw_hexes(*layout_), origin, scale);
    for (const System* system : systems_in(atlas_.region, view_)) {
      // A sector's map is whole, even if the atlas has only a part of it.
      if (links_to_maps ? !atlas_.view.shows(system->hex) : !atlas_.entered.contains(system->hex)) continue;
      const Box hex = Box::around(origin + centre_of(system->hex) * scale, scale * column_step / 2);
      atlas_.references.push_back({system->hex, {area.page, hex}});
    }
  }

 private:
  static double scale_to_fit(Box bounds, Point room) {
    return std::min(room.x / bounds.width(), room.y / bounds.height());
  }

  /// It is rounded up, so that a map is seldom laid out twice.
  double least_text_size_in(Point room) const {
    const double scale = scale_to_fit(bounds_of(view_).grown(exit_margin(view_)), room) * atlas_.flow.scale();
    return std::ceil(2 * least_type_size / scale) / 2;
  }

  Atlas& atlas_;
  View view_;
  std::optional<Layout> layout_;
};

Slot start_map_page(Atlas& atlas, const View& view, int depth, bool is_in_contents) {
  PageFlow& flow = atlas.flow;
  flow.new_page(view.title);
  const Slot title = typeset_title(flow, view.title, subtitle_of(atlas.region, view));
  flow.bookmark(view.title, depth, title);
  if (is_in_contents) atlas.contents.push_back({view.title, title, true});
  return title;
}

void typeset_legend(PageFlow& flow, Picture legend) {
  flow.skip(legend_gap);
  const Slot slot = flow.take(legend.height);
  flow.page(slot.page).place(std::move(legend), {slot.box.left, slot.box.top});
}

/// Returns the height that is left for a map above its legend, or the whole page if the legend would crowd it.
double room_above(const PageFlow& flow, const Picture& legend) {
  return legend.height < flow.room() / 3 ? flow.room() - legend.height - legend_gap - 0.01 : flow.room();
}

void write_sector_map(Atlas& atlas, const Sector& sector) {
  PageFlow& flow = atlas.flow;
  View view = sector_view(atlas.region, sector);
  view.profiles = View::Profiles::never;
  start_map_page(atlas, view, 0, true);
  PageMap map(atlas, std::move(view));
  map.fit({flow.width(), 0.8 * flow.room()});
  Picture legend = map.legend();
  map.draw(flow.take(room_above(flow, legend)), true);
  typeset_legend(flow, std::move(legend));
}

/// Long notes, and a list that does not fit beside the map, go on the next page.
void write_subsector_map(Atlas& atlas, const Subsector& subsector, int depth, bool is_in_contents) {
  constexpr double longest_notes_above = 70;
  PageFlow& flow = atlas.flow;
  View view = subsector_view(atlas.region, subsector.sector, subsector.number);
  view.profiles = View::Profiles::never;  // The list has them, which leaves the map room for larger names.
  atlas.subsector_pages[view.hexes.front()] = start_map_page(atlas, view, depth, is_in_contents);
  const Systems systems = systems_in(atlas.region, view);

  Page notes;
  for (const auto& [label, text] : description_of(atlas.region, subsector).details)
    notes.gap().append(detail_lines({.details = {{label, text}}}));
  const BalancedColumns notes_columns(flow, notes, prose_type_size);
  const bool has_notes_above = notes_columns.height() <= longest_notes_above;
  if (has_notes_above && !notes.empty()) {
    notes_columns.typeset(flow);
    flow.skip(legend_gap);
  }

  const double list_width = system_list_width(atlas, ListScope::subsector);
  const auto rows = static_cast<double>(systems.size() + 1);
  PageMap map(atlas, std::move(view));
  map.fit({flow.width() - (flow.is_narrow() ? 0 : list_width + 6), flow.room()});
  Picture legend = map.legend();
  Slot area = flow.take(flow.is_narrow() ? flow.room() : room_above(flow, legend));
  const bool has_list_beside = !flow.is_narrow() && rows * least_list_row_height <= area.box.height();
  if (has_list_beside && !systems.empty()) {
    Slot list = area;
    list.box.left = list.box.right - list_width;
    draw_system_list(atlas, systems, ListScope::subsector, list, std::min(14.0, area.box.height() / rows));
    area.box.right = list.box.left - 6;
  }
  map.draw(area, false);
  typeset_legend(flow, std::move(legend));
  flow.skip(2 * legend_gap);
  if (!has_list_beside) typeset_system_list(atlas, systems, ListScope::subsector);
  flow.skip(2 * legend_gap);
  if (!has_notes_above) notes_columns.typeset(flow);
}

}  // namespace

void choose_subsectors(Atlas& atlas) {
  for (const Sector& sector : atlas.region.sectors) {
    for (const int number : sector.generated()) {
      const Subsector subsector{sector, number};
      if (!atlas.view.shows(sector.hexes_of(number).front())) continue;
      const bool is_blank =
          systems_of(atlas.region, subsector).empty() && subsector_text(sector.subsector_notes, number).empty();
      if (!is_blank || !atlas.region.for_players) atlas.subsectors.push_back(subsector);
    }
  }
}

void write_maps(Atlas& atlas) {
  const Sector* last = nullptr;
  bool has_overview = false;
  for (const Subsector& subsector : atlas.subsectors) {
    const Sector& sector = subsector.sector;
    const bool is_first = std::exchange(last, &sector) != &sector;
    if (is_first) {
      const auto is_shown = [&](int number) { return atlas.view.shows(sector.hexes_of(number).front()); };
      has_overview = std::ranges::count_if(sector.generated(), is_shown) > 1;
      if (has_overview) write_sector_map(atlas, sector);
    }
    const bool is_one_sector = &atlas.subsectors.front().sector == &atlas.subsectors.back().sector;
    write_subsector_map(atlas, subsector, has_overview ? 1 : 0, is_one_sector || !has_overview);
  }
}

}  // namespace starlane::render
