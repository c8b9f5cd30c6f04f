#include "cli/play/journal_pdf.hpp"

#include <algorithm>

#include "cli/play/story_views.hpp"
#include "engine/story/campaign_map.hpp"
#include "render/maps.hpp"
#include "render/paper/typeset.hpp"
#include "sector/secrets.hpp"

namespace starlane::cli {
namespace {

constexpr double journal_type_size = 9.5;

/// The hexes of the voyage, with a margin that is wider than it is tall.
render::View voyage_view(const Region& map, const MapMarks& marks) {
  constexpr int margin = 1;
  Hex least = *marks.here;
  Hex most = least;
  for (const Hex hex : marks.trail) {
    least = {std::min(least.column, hex.column), std::min(least.row, hex.row)};
    most = {std::max(most.column, hex.column), std::max(most.row, hex.row)};
  }
  render::View view{.title = "The voyage", .whereabouts = {map.title()}, .profiles = render::View::Profiles::never};
  for (int column = least.column - (3 * margin); column <= most.column + (3 * margin); ++column) {
    for (int row = least.row - margin; row <= most.row + margin; ++row) {
      if (map.charts({column, row})) view.hexes.push_back({column, row});
    }
  }
  return view;
}

void typeset_voyage(render::PageFlow& flow, const Play& play) {
  const Region map = crew_map(play.setting(), play.campaign(), Audience::players);
  const MapMarks marks = players_marks(play.campaign().marks(), *play.setting().region, map);
  if (!marks.here || !map.charts(*marks.here)) return;
  const render::View view = voyage_view(map, marks);
  render::Picture picture = render::map_picture(map, view, flow.theme(), marks);
  // A short voyage leaves room for the story to begin below it.
  const double tallest = flow.room() * (view.is_zoomed_in() ? 0.6 : 1);
  const render::Slot slot = flow.take(std::min(tallest, picture.height * flow.width() / picture.width));
  flow.page(slot.page).place_within(std::move(picture), slot.box);
  flow.skip(journal_type_size);
}

Page block_page(const StoryBlock& block) {
  using enum StoryBlock::Kind;
  switch (block.kind) {
    case session: return Page().heading(upper_case(block.text));
    case scene: return Page().heading(block.text);
    case turning_point: return Page().line({block.text, Tone::strong});
    case note: return Page().item(block.text, "    ");
    case oracle: return Page().line_of({{block.lead + " ", Tone::faint}, block.text});
    default: return Page().line(block.text);
  }
}

}  // namespace

render::PdfDocument journal_pdf(const Play& play, const std::string& title, const std::vector<StoryBlock>& blocks,
                                render::Paper paper, const render::Theme& theme) {
  render::PageFlow flow(title, paper, theme);
  flow.new_page("");
  render::typeset_title(flow, title, play.campaign().scene());
  flow.set_columns(1);
  if (play.setting().region) typeset_voyage(flow, play);
  flow.keep_together(10 * journal_type_size);
  flow.set_columns(2);
  for (const StoryBlock& block : blocks) {
    render::typeset_page(flow, block_page(block), journal_type_size);
    if (block.kind == StoryBlock::Kind::scene) flow.bookmark(block.text, 0, flow.take(0));
    flow.skip(0.4 * journal_type_size);
  }
  for (const auto& [kind, heading] : {std::pair{StoryKind::person, "People"}, {StoryKind::thread, "Open threads"}}) {
    const Report entries = entries_report(play, kind, Audience::players);
    if (!entries.bare.empty())
      render::typeset_page(flow, Page().heading(heading).append(entries.page), journal_type_size);
  }
  return std::move(flow).finish();
}

}  // namespace starlane::cli
