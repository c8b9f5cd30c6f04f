#include "render/atlas/system_list.hpp"

#include "render/canvas/text_metrics.hpp"

namespace starlane::render {
namespace {

constexpr double list_type_size = 7;
constexpr double list_row_height = 11;
constexpr double list_gap = 12;

double list_id_width(const Atlas& atlas, ListScope scope) {
  if (scope == ListScope::subsector) return 19;
  return atlas.region.sectors.size() > 1 ? 46 : 26;
}

std::size_t list_columns(const Atlas& atlas, ListScope scope) {
  return static_cast<std::size_t>((atlas.flow.width() + list_gap) / (system_list_width(atlas, scope) + list_gap));
}

std::size_t list_rows_within(double height) {
  return static_cast<std::size_t>(std::max(0.0, height / list_row_height - 1));
}

}  // namespace

double system_list_width(const Atlas& atlas, ListScope scope) { return list_id_width(atlas, scope) + 121; }

void draw_system_list(Atlas& atlas, std::span<const System* const> systems, ListScope scope, Slot area,
                      double row_height) {
  PageFlow& flow = atlas.flow;
  const double id_width = list_id_width(atlas, scope);
  const double profile_left = area.box.width() - 63;
  Slot row = area;
  row.box.bottom = row.box.top + row_height;
  const auto text = [&](double x, const Span& span, Align align = Align::left) {
    return Text{{row.box.left + x, row.box.centre().y + 0.36 * list_type_size},
                span.text,
                {list_type_size, span.tone == Tone::strong},
                flow.theme().colour_of(span.tone),
                align};
  };
  const auto draw_row = [&](const Span& hex, const Span& name, const Span& profile) {
    flow.draw(row, shrunk_to_fit(text(2, hex), id_width - 2, least_type_size));
    flow.draw(row, shrunk_to_fit(text(2 + id_width, name), profile_left - id_width - 4, least_type_size));
    flow.draw(row, shrunk_to_fit(text(profile_left, profile), 45, least_type_size));
  };
  const auto page_text = [&](const char* words) {
    return text(area.box.width() - 2, {words, Tone::accent}, Align::right);
  };
  draw_row({"Hex", Tone::accent}, {"System", Tone::accent}, {"Profile", Tone::accent});
  if (scope == ListScope::atlas || !atlas.entered.empty()) flow.draw(row, page_text("Page"));
  for (std::size_t index = 0; index < systems.size(); ++index) {
    const System& system = *systems[index];
    row.box = row.box.moved({0, row_height});
    if (index % 2 == 0) flow.draw(row, Shape{rectangle(row.box), flow.theme().faint.faded(0.11)});
    const std::string id =
        scope == ListScope::atlas ? atlas.region.short_id_at(system.hex) : atlas.region.grid().number_of(system.hex);
    draw_row({id, Tone::faint}, {system.name, system.profile.is_open() ? Tone::strong : Tone::plain},
             to_string(system.profile));
    if (scope == ListScope::atlas || atlas.entered.contains(system.hex))
      atlas.references.push_back({system.hex, row, page_text("")});
  }
}

void typeset_system_list(Atlas& atlas, const Systems& systems, ListScope scope) {
  PageFlow& flow = atlas.flow;
  const std::size_t columns = list_columns(atlas, scope);
  const double step = (flow.width() + list_gap) / static_cast<double>(columns);
  for (std::span rest(systems); !rest.empty();) {
    if (list_rows_within(flow.room()) == 0) flow.next_column();
    const std::size_t rows = std::min(list_rows_within(flow.room()), (rest.size() + columns - 1) / columns);
    Slot area = flow.take(static_cast<double>(rows + 1) * list_row_height);
    area.box.right = area.box.left + step - list_gap;
    for (std::size_t column = 0; column < columns && !rest.empty(); ++column) {
      const std::size_t count = std::min(rows, rest.size());
      draw_system_list(atlas, rest.first(count), scope, area, list_row_height);
      rest = rest.subspan(count);
      area.box = area.box.moved({step, 0});
    }
  }
}

void typeset_chief_systems(Atlas& atlas, Systems systems) {
  constexpr double heading_room = 28;
  PageFlow& flow = atlas.flow;
  flow.keep_together(heading_room + 4 * list_row_height);
  const std::size_t most = list_rows_within(flow.room() - heading_room) * list_columns(atlas, ListScope::atlas);
  const std::string heading =
      systems.size() <= most ? "Systems, by importance" : formatted("The {} most important systems", most);
  systems.resize(std::min(systems.size(), most));
  typeset_page(flow, Page().gap().heading(heading), prose_type_size);
  typeset_system_list(atlas, systems, ListScope::atlas);
}

}  // namespace starlane::render
