#include "cli/play/full_screen/help_pages.hpp"

#include "cli/glossary.hpp"
#include "cli/play/full_screen/layout.hpp"
#include "cli/play/verbs.hpp"
#include "render/local_map.hpp"

namespace starlane::cli {
namespace {

std::vector<Spans> hints_in_columns(const std::vector<KeyHint>& hints, std::size_t across) {
  const std::size_t down = (hints.size() + across - 1) / across;
  std::vector<Spans> rows(down);
  for (std::size_t index = 0; index < hints.size(); ++index)
    rows[index % down].insert(rows[index % down].end(), {{hints[index].key, Tone::accent}, hints[index].meaning});
  return rows;
}

std::string words_in(const std::vector<Spans>& lines) {
  std::string text;
  for (const Spans& line : lines) {
    for (const Span& span : line) text += span.text;
    text += ' ';
  }
  return text;
}

void add_map_signs(Page& page, const ScreenState& state, ScreenSize size) {
  const LocalMap& map = *state.map();
  render::CharGrid unseen;
  std::vector<KeyHint> signs;
  for (const render::MapSign& entry : render::draw_local_map(unseen, {0, 0, size.width / 2, size.height / 2}, map,
                                                             {state.cursor().value_or(map.here)}))
    signs.push_back({entry.sign, entry.meaning});
  signs.insert(signs.end(), {{"·", "the way there"}, {"→", "out of view"}});
  page.heading("The map").facts(hints_in_columns(signs, 3));
}

}  // namespace

Page keys_page(const Dashboard& dashboard) {
  Page page;
  page.line(
          "A small letter acts at once. A capital or a digit selects the row that shows it, and Enter then does what "
          "the last line says. Every move is saved.")
      .gap()
      .facts(hints_in_columns({{"Arrows", "move over a pane or the map"},
                               {"Tab", "the next pane, or the map"},
                               {"Home", "back to where you are"},
                               {"z", "give the map the whole width"},
                               {"m", "every move that is legal"},
                               {"v", "views, such as the status"},
                               {"l", "the log of all that happened"},
                               {"x", "explain what is on the screen"},
                               {"?", "these keys"},
                               {":", "type a command; Tab completes"},
                               {"u", "undo"},
                               {"Ctrl-R", "redo"},
                               {"n", "write a note"},
                               {"o", "ask the oracle"},
                               {"d", "roll dice or a table"},
                               {"Esc", "back"},
                               {"Ctrl-L", "draw the screen again"},
                               {"q", "quit"}},
                              2));
  std::vector<KeyHint> own;
  for (const Shortcut& shortcut : dashboard.shortcuts) own.push_back({{shortcut.key}, shortcut.name});
  if (!own.empty()) page.heading("In this game").facts(hints_in_columns(own, 4));
  return page.gap().line({"↓3 after a title counts the rows out of view. ':help' lists the commands.", Tone::faint});
}

Page explanation_page(const ScreenState& state, const Game& game, ScreenSize size) {
  Page page;
  std::vector<Spans> selected = state.selected_detail();
  const PaneRow* row = state.selected_row();
  if (const Journey* journey = row != nullptr && !row->detail.empty() ? state.journey() : nullptr)
    selected.insert(selected.end(), {journey->place, journey->way});
  for (const Spans& line : selected) page.line_of(line);
  if (const Words command = state.selected_command(); !command.empty())
    page.line({formatted("Enter runs '{}'.", joined(command)), Tone::faint});
  if (!state.dashboard.notices.empty()) page.gap();
  for (const Spans& notice : state.dashboard.notices) page.line_of(notice);
  if (const auto pane = state.selected_pane(); pane && !state.panes()[*pane].explanation.empty())
    page.heading(state.panes()[*pane].header.front()).line(state.panes()[*pane].explanation);
  const Page terms = glossary_of({words_in(selected), words_in(main_frame(state, size).cells.lines())}, game.title);
  if (!terms.empty()) page.heading("Words on the screen").append(terms);
  if (state.map() != nullptr) add_map_signs(page, state, size);
  for (std::size_t index = 0; index < state.panes().size(); ++index) {
    const Pane& pane = state.panes()[index];
    if (index != state.selected_pane() && !pane.explanation.empty())
      page.heading(pane.header.front()).line(pane.explanation);
  }
  return page;
}

}  // namespace starlane::cli
