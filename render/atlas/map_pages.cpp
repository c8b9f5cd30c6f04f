#include "render/atlas/chapters.hpp"
#include "render/canvas/text_metrics.hpp"
#include "render/layers/layers.hpp"
#include "render/map/hexes.hpp"

namespace starlane::render {
namespace {

constexpr double system_list_width = 138;
constexpr double page_legend_scale = 0.62;

void typeset_subsector_notes(Atlas& atlas, const Subsector& subsector) {
  constexpr std::size_t most_bytes = 1000;
  constexpr double type_size = 8;
  const Description about = description_of(atlas.region, subsector);
  if (about.details.empty()) return;
  std::size_t bytes = 0;
  std::vector<Spans> rows;
  for (const auto& [label, text] : about.details) {
    bytes += text.text.size();
    rows.push_back({{label, Tone::faint}, {replaced(text.text, "\n", " "), text.tone}});
  }
  if (bytes > most_bytes) {
    atlas.subsectors_with_long_notes.push_back(about);
    rows = {{{"Notes", Tone::faint}, formatted("See the chapter '{}'.", setting_chapter_title)}};
  }
  typeset_page(atlas.flow, Page().facts(std::move(rows)).gap(), type_size);
}

void reserve_map_page(Atlas& atlas, MapPage map_page, int depth) {
  PageFlow& flow = atlas.flow;
  flow.new_page(map_page.view.title);
  map_page.title = typeset_title(flow, map_page.view.title, subtitle_of(atlas.region, map_page.view));
  if (map_page.is_subsector)
    typeset_subsector_notes(atlas, {*map_page.sector, subsector_of(map_page.view.hexes.front())});
  map_page.body = flow.take(flow.room());
  flow.bookmark(map_page.view.title, depth, map_page.title);
  if (map_page.is_subsector) atlas.subsector_pages[map_page.view.hexes.front()] = map_page.title;
  atlas.map_pages.push_back(std::move(map_page));
}

/// On a sector map every system is a link. On a subsector map only those with an entry are.
Items hex_links(const Atlas& atlas, const MapPage& map_page) {
  Items links;
  for (const System* system : systems_in(atlas.region, map_page.view)) {
    if (map_page.is_subsector && !atlas.entries.contains(system->hex)) continue;
    const Slot target = atlas.slot_of(system->hex);
    links.emplace_back(Link{Box::around(centre_of(system->hex), column_step / 2), target.page, target.box.top});
  }
  return links;
}

/// Draws the legend at the bottom of `area`, and returns its top.
double draw_page_legend(Picture& page, const Layout& layout, Box area) {
  Picture legend = legend_of(layout, area.width() / page_legend_scale);
  area.top = area.bottom - std::min(legend.height * page_legend_scale, area.height() / 4);
  page.place_within(std::move(legend), area);
  return area.top;
}

void draw_page_map(Picture& page, const Layout& layout, Items links, Box area) {
  Picture hexes = draw_hexes(layout);
  hexes.add_layer("links", std::move(links));
  const Box bounds = bounds_of(layout.view).grown(10);
  Picture framed{bounds.width(), bounds.height()};
  framed.place(std::move(hexes), {-bounds.left, -bounds.top});
  page.place_within(std::move(framed), area);
}

void draw_list_row(PageFlow& flow, const Slot& row, const Span& hex, const Span& name, const Span& profile,
                   const Span& page) {
  const Box box = row.box;
  const double size = std::min(7.0, 0.8 * box.height());
  const auto text = [&](double x, const Span& span, Align align = Align::left) {
    return Text{{box.left + x, box.centre().y + 0.36 * size},
                span.text,
                {size, span.tone == Tone::strong},
                flow.theme().colour_of(span.tone),
                align};
  };
  flow.draw(row, text(2, hex));
  flow.draw(row, shrunk_to_fit(text(21, name), 53, 5));
  flow.draw(row, text(76, profile));
  flow.draw(row, text(box.width() - 2, page, Align::right));
}

void draw_system_list(Atlas& atlas, const MapPage& map_page, Box area) {
  PageFlow& flow = atlas.flow;
  const std::vector<const System*> systems = systems_in(atlas.region, map_page.view);
  const double height = std::min(14.0, area.height() / static_cast<double>(systems.size() + 1));
  Slot row{map_page.body.page, {area.left, area.top, area.right, area.top + height}};
  draw_list_row(flow, row, {"Hex", Tone::accent}, {"System", Tone::accent}, {"Profile", Tone::accent},
                {atlas.entries.empty() ? "" : "Page", Tone::accent});
  for (std::size_t index = 0; index < systems.size(); ++index) {
    const System& system = *systems[index];
    row.box = row.box.moved({0, height});
    if (index % 2 == 0) flow.draw(row, Shape{rectangle(row.box), flow.theme().faint.faded(0.11)});
    const auto entry = atlas.entries.find(system.hex);
    const bool has_entry = entry != atlas.entries.end();
    draw_list_row(flow, row, {tail_of(system.hex).substr(1), Tone::faint},
                  {system.name, system.profile.is_open() ? Tone::strong : Tone::plain}, to_string(system.profile),
                  {has_entry ? page_number(entry->second) : "", Tone::accent});
    if (has_entry) flow.link(row, entry->second);
  }
}

}  // namespace

void reserve_map_pages(Atlas& atlas) {
  for (const Sector& sector : atlas.region.sectors) {
    std::vector<int> subsectors = sector.generated();
    std::erase_if(subsectors, [&](int subsector) { return !atlas.view.shows(sector.hexes_of(subsector).front()); });
    const bool has_overview = subsectors.size() > 1;
    if (has_overview) reserve_map_page(atlas, {sector_view(atlas.region, sector), &sector}, 0);
    for (const int subsector : subsectors) {
      View view = subsector_view(atlas.region, sector, subsector);
      view.profiles = View::Profiles::never;  // The list has them, which leaves the map room for larger names.
      reserve_map_page(atlas, {std::move(view), &sector, true}, has_overview ? 1 : 0);
    }
  }
  const bool is_one_sector = atlas.map_pages.front().sector == atlas.map_pages.back().sector;
  const Sector* last = nullptr;
  for (const MapPage& map_page : atlas.map_pages) {
    if (is_one_sector || map_page.sector != last) atlas.contents.emplace_back(map_page.view.title, map_page.title);
    last = map_page.sector;
  }
}

void draw_map_page(Atlas& atlas, const MapPage& map_page) {
  const Layout layout(atlas.region, map_page.view, atlas.flow.theme(), atlas.marks);
  Picture& page = atlas.flow.page(map_page.body.page);
  Box area = map_page.body.box;
  area.bottom = draw_page_legend(page, layout, area) - 8;
  if (map_page.is_subsector) {
    draw_system_list(atlas, map_page, {area.right - system_list_width, area.top, area.right, area.bottom});
    area.right -= system_list_width + 6;
  }
  draw_page_map(page, layout, hex_links(atlas, map_page), area);
}

}  // namespace starlane::render
