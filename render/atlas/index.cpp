#include "render/atlas/chapters.hpp"
#include "render/canvas/text_metrics.hpp"

namespace starlane::render {
namespace {

constexpr double index_type_size = 7;
constexpr double index_leading = 9.4;

std::string initial_of(const std::string& folded_name) {
  const bool is_letter = !folded_name.empty() && folded_name[0] >= 'a' && folded_name[0] <= 'z';
  return is_letter ? upper_case(folded_name.substr(0, 1)) : "#";
}

void typeset_initial(PageFlow& flow, const std::string& initial) {
  flow.skip(4);
  flow.keep_together(4 * index_leading);
  const Slot slot = flow.take(13);
  flow.draw(slot, Text{{slot.box.left, slot.box.bottom - 3}, initial, {9.5, true}, flow.theme().accent});
}

void typeset_index_line(Atlas& atlas, const IndexLine& line) {
  PageFlow& flow = atlas.flow;
  const Theme& theme = flow.theme();
  const Slot slot = flow.take(index_leading);
  const double y = slot.box.bottom - 2.4;
  const Font font{index_type_size};
  const auto& [name, note, place, has_entry] = line;
  const double id_width = atlas.region.sectors.size() > 1 ? 46 : 26;
  const double id_left = slot.box.right - id_width - 17;
  flow.draw(slot, shrunk_to_fit({{slot.box.left, y}, name, font, theme.ink}, slot.box.width() - id_width - 20,
                                least_type_size));
  flow.draw(slot, shrunk_to_fit({{id_left, y}, note, font, theme.soft}, id_width, least_type_size));
  flow.draw(slot, Text{{slot.box.right, y}, page_number(place), {index_type_size, has_entry}, theme.ink, Align::right});
  flow.link(slot, place);
}

}  // namespace

void write_index(Atlas& atlas) {
  std::vector<IndexLine> all;
  for (const System* system : atlas.systems) {
    const Hex hex = system->hex;
    all.push_back(
        {atlas.region.name_at(hex), atlas.region.short_id_at(hex), atlas.slot_of(hex), atlas.entries.contains(hex)});
  }
  all.insert(all.end(), atlas.index_lines.begin(), atlas.index_lines.end());
  std::vector<std::tuple<std::string, std::string, std::size_t>> lines;
  for (const IndexLine& line : all) {
    const std::string name = folded(trimmed(line.name));
    lines.emplace_back(initial_of(name), name, lines.size());
  }
  if (lines.empty()) return;
  std::ranges::sort(lines);

  atlas.start_chapter("Index", "A page in bold has an entry; any other has a map");
  const int columns = atlas.region.sectors.size() > 1 ? 3 : 4;
  atlas.flow.set_columns(atlas.flow.is_narrow() ? columns - 1 : columns);
  std::string last_initial;
  for (const auto& [initial, name, line] : lines) {
    if (initial != last_initial) typeset_initial(atlas.flow, initial);
    last_initial = initial;
    typeset_index_line(atlas, all[line]);
  }
}

}  // namespace starlane::render
