#include "render/atlas/survey.hpp"
#include "render/canvas/text_metrics.hpp"
#include "render/map/icons.hpp"
#include "render/paper/columns.hpp"
#include "render/signs.hpp"
#include "sector/describe.hpp"

namespace starlane::render {
namespace {

/// An entry has the first of these sizes that keeps it to one page.
constexpr std::array entry_type_sizes{8.4, 7.8, 7.2};
constexpr double entry_head_height = 38;
constexpr double entry_gap = 8;
/// Each subsector gets at least this many entries.
constexpr std::size_t least_notable = 3;

bool stands_out(const System& system, const HexSetting& here) {
  const Profile& profile = system.profile;
  return profile.importance >= 3 || profile.population >= 4 || (profile.is_open() && is_chokepoint(profile)) ||
         !system.notes.empty() || !system.secret.empty() || !here.capital_of.empty() || !here.features.empty() ||
         !here.people.empty() || !here.threads.empty();
}

/// The systems where a campaign's ship is, or has lately been.
std::set<Hex> ports_of_call(const MapMarks& marks) {
  std::set<Hex> hexes(marks.trail.begin(), marks.trail.end());
  if (marks.here) hexes.insert(*marks.here);
  return hexes;
}

/// In a file that marks no system as charted or unexplored, "visited" is only the default, and says nothing.
bool tracks_knowledge(const Region& region) {
  return !region.unexplored_space.empty() || std::ranges::any_of(region.systems, [](const System& system) {
    return system.knowledge != Knowledge::visited;
  });
}

Page entry_page(const Atlas& atlas, const System& system) {
  std::vector<Spans> facts;
  const HexSetting& here = atlas.setting.at(system.hex);
  for (const auto& [label, text] : system_facts(atlas.region, system, here))
    facts.push_back({{label, Tone::faint}, text});
  Words features;
  for (const MapFeature* feature : here.features)
    features.push_back(formatted("{} ({}{})", feature->name, id_of(feature->kind), feature->hidden ? ", hidden" : ""));
  if (!features.empty()) facts.push_back({{"Lies in", Tone::faint}, listed(features)});

  Page page;
  page.line(profile_sentence(system.profile));
  if (!facts.empty()) page.gap().facts(std::move(facts));
  add_ties(page, atlas.region, here, WithPlace::no);
  return page;
}

/// Draws a band with the system's emblem, name, id and profile, which links to its map.
Slot typeset_entry_head(Atlas& atlas, const System& system) {
  PageFlow& flow = atlas.flow;
  const Theme& theme = flow.theme();
  const Slot slot = flow.take(entry_head_height);
  const Box box = slot.box;
  const Slot map = atlas.subsector_pages.at(atlas.region.grid().subsector_corner(system.hex));
  flow.draw(slot, Shape{rectangle(box), theme.accent.faded(0.09)});
  const double left = box.left + 42;
  const double right = box.right - 8;
  const double upper = box.top + 19;
  const double lower = box.top + 31;
  const double room = box.width() - 135;
  const Region& region = atlas.region;
  const std::string subsector = region.sector_at(system.hex)->subsector_title(region.grid().subsector_of(system.hex));
  flow.draw(slot, shrunk_to_fit({{left, upper}, region.name_at(system.hex), {16, true}, theme.ink}, room, 8));
  flow.draw(
      slot,
      shrunk_to_fit(
          {{left, lower}, formatted("{} · {}", to_string(region.id_at(system.hex)), subsector), {7.5}, theme.soft},
          room, least_type_size));
  flow.draw(slot, Text{{right, upper}, to_string(system.profile), {11, true}, theme.ink, Align::right});
  flow.draw(slot, Text{{right, lower}, "map on page " + page_number(map), {7.5}, theme.accent, Align::right});
  flow.page(slot.page).layers.push_back(
      {"emblem", emblem_items(emblem_of(system.profile), theme), {box.left + 21, box.centre().y}, 0.75});
  flow.link(slot, map);
  return slot;
}

/// An entry that fits on one page is not split. Short ones share a page.
Slot typeset_entry(Atlas& atlas, const System& system, bool is_chart_only) {
  PageFlow& flow = atlas.flow;
  Page text = entry_page(atlas, system);
  Picture drawing;
  if (atlas.plan.detail) {
    System known = system;
    if (is_chart_only) known.knowledge = Knowledge::charted;
    const EntryDetail detail = atlas.plan.detail(known);
    text.append(detail.text);
    drawing = draw_system_strip(detail.drawing, flow.theme(), flow.width());
  }
  const double above_text = entry_head_height + drawing.height + 2 * entry_gap;
  const double room = (flow.is_at_top() ? flow.room() : flow.page_height()) - above_text;
  std::optional<BalancedColumns> columns;
  for (const double size : entry_type_sizes) {
    columns.emplace(flow, text, size);
    // On a narrow page a full entry takes two pages at any size.
    if (columns->height() + 2 * size <= room || (flow.is_narrow() && size < entry_type_sizes.front())) break;
  }
  flow.skip(2.5 * entry_gap);
  flow.keep_together(above_text + (columns->height() <= room ? columns->height() : 80));
  const Slot head = typeset_entry_head(atlas, system);
  const Slot picture = flow.take(drawing.height + 2 * entry_gap);
  flow.page(picture.page).place(std::move(drawing), {picture.box.left, picture.box.top + entry_gap / 2});
  columns->typeset(flow, atlas.region.name_at(system.hex) + ", continued");
  return head;
}

}  // namespace

void choose_entries(Atlas& atlas) {
  if (atlas.plan.entries == Entries::none) return;
  const std::set<Hex> called_at = ports_of_call(atlas.marks);
  for (const Subsector& subsector : atlas.subsectors) {
    const Systems systems = by_importance(atlas, systems_of(atlas.region, subsector));
    for (std::size_t rank = 0; rank < systems.size(); ++rank) {
      const System& system = *systems[rank];
      if (atlas.plan.entries == Entries::all || rank < least_notable || called_at.contains(system.hex) ||
          stands_out(system, atlas.setting.at(system.hex)))
        atlas.entered.insert(system.hex);
    }
  }
}

void write_entries(Atlas& atlas) {
  if (atlas.entered.empty()) return;
  atlas.start_chapter(atlas.plan.entries == Entries::all ? "Systems" : "Notable systems", "By subsector and hex");
  const bool is_visit_unknown = atlas.region.for_players && !tracks_knowledge(atlas.region);
  const std::set<Hex> called_at = ports_of_call(atlas.marks);
  for (const Subsector& subsector : atlas.subsectors) {
    bool is_first = true;
    for (const System* system : systems_of(atlas.region, subsector)) {
      if (!atlas.entered.contains(system->hex)) continue;
      const Slot head = typeset_entry(atlas, *system, is_visit_unknown && !called_at.contains(system->hex));
      atlas.entries[system->hex] = head;
      if (std::exchange(is_first, false))
        atlas.flow.bookmark(subsector.sector.subsector_title(subsector.number), 1, head);
      atlas.flow.bookmark(atlas.region.name_at(system->hex), 2, head);
    }
  }
}

}  // namespace starlane::render
