#include "render/atlas/atlas.hpp"

#include "render/atlas/chapters.hpp"

namespace starlane::render {
namespace {

void fill_references(Atlas& atlas) {
  for (auto& [hex, area, number] : atlas.references) {
    const Slot target = atlas.slot_of(hex);
    atlas.flow.link(area, target);
    if (!number) continue;
    number->text = page_number(target);
    atlas.flow.draw(area, *number);
  }
}

}  // namespace

void Atlas::start_chapter(const std::string& title, const std::string& side_note, Start start) {
  flow.end_columns();
  if (start == Start::new_page || flow.room() < 0.4 * flow.page_height()) {
    flow.new_page(title);
  } else {
    flow.skip(24);
    flow.set_later_section(title);
  }
  const Slot slot = typeset_title(flow, title, side_note);
  flow.set_columns(1);
  flow.bookmark(title, 0, slot);
  contents.push_back({title, slot});
}

Slot Atlas::slot_of(Hex hex) const {
  const auto entry = entries.find(hex);
  return entry != entries.end() ? entry->second : subsector_pages.at(region.grid().subsector_corner(hex));
}

PdfDocument atlas_of(const Region& region, const View& view, const Theme& theme, const MapMarks& marks,
                     const AtlasPlan& plan) {
  const auto subsectors = std::ssize(view.hexes) / (subsector_columns * subsector_rows);
  if (subsectors > max_atlas_subsectors) {
    throw BadInput(
        formatted("an atlas holds at most {} subsectors, and this would have {}; make one for each sector, "
                  "with --in-sector",
                  max_atlas_subsectors, subsectors));
  }
  Atlas atlas{region, view, marks, plan, PageFlow("Atlas of " + view.title, plan.paper, theme)};
  choose_subsectors(atlas);
  choose_entries(atlas);
  atlas.flow.new_page(std::nullopt);
  const Slot cover = atlas.flow.take(atlas.flow.room());
  for (const auto write : {write_introduction, write_maps, write_polities, write_features, write_routes, write_people,
                           write_history, write_entries, write_key, write_index}) {
    write(atlas);
  }
  fill_references(atlas);
  draw_cover(atlas, cover);
  return std::move(atlas.flow).finish();
}

}  // namespace starlane::render
