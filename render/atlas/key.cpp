#include "render/atlas/chapters.hpp"
#include "render/canvas/text_metrics.hpp"
#include "render/paper/columns.hpp"
#include "sector/describe.hpp"

namespace starlane::render {
namespace {

/// Draws a sample profile in large letters, with the meaning of each below it.
void typeset_example(PageFlow& flow) {
  const Profile example = parse_profile("32M2A3X-4K");
  const Theme& theme = flow.theme();
  const std::size_t across = flow.is_narrow() ? 5 : enum_count<Field>;
  const double width = flow.width() / static_cast<double>(across);
  Slot row;
  for (const Field field : every<Field>()) {
    const auto column = static_cast<std::size_t>(field) % across;
    if (column == 0) row = flow.take(56);
    Point at{row.box.left + (static_cast<double>(column) + 0.5) * width, row.box.top + 16};
    const char code = code_of(example, field);
    flow.draw(row, Text{at, {code}, {20, true}, theme.ink, Align::centre});
    at.y += 4;
    const auto write = [&](std::string_view words, Font font, Colour colour) {
      for (std::string& line : lines_to_fit(words, font, width - 2)) {
        at.y += 8;
        flow.draw(row, Text{at, std::move(line), font, colour, Align::centre});
      }
    };
    write(title_of(field), {6.5, true}, theme.accent);
    write(meaning_of(field, code), {6.5}, theme.soft);
  }
}

Page field_page(Field field) {
  std::vector<Spans> rows;
  for (const char code : codes_of(field)) {
    rows.push_back({{std::string{code}, Tone::strong}, meaning_of(field, code), {in_play(field, code), Tone::faint}});
  }
  Page page;
  page.heading(formatted("{} ({})", title_of(field), capitalised(id_of(field)))).facts(std::move(rows));
  return page;
}

}  // namespace

void write_key(Atlas& atlas) {
  constexpr double type_size = 7.3;
  atlas.start_chapter("Reading a profile", "Nine characters; ? is one that is not known");
  typeset_example(atlas.flow);
  Page text;
  for (const Field field : every<Field>()) text.append(field_page(field));
  BalancedColumns(atlas.flow, text, type_size).typeset(atlas.flow);
}

}  // namespace starlane::render
