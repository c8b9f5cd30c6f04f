#include "cli/play/full_screen/layout.hpp"

#include <algorithm>
#include <cmath>

#include "cli/play/full_screen/pane_layout.hpp"
#include "core/page_lines.hpp"
#include "core/unicode.hpp"
#include "render/local_map.hpp"

namespace starlane::cli {
namespace {

using render::CellArea;
using render::CharGrid;

/// Wraps each paragraph, and cuts the longest ones short until all fit.
std::vector<Spans> fitted_paragraphs(const std::vector<Spans>& paragraphs, int width, int height) {
  std::vector<std::vector<Spans>> blocks;
  int total = 0;
  for (const Spans& paragraph : paragraphs) {
    const bool fits = render::width_of(paragraph) <= width;
    blocks.push_back(fits ? std::vector<Spans>{paragraph} : page_lines(Page().line_of(paragraph), width));
    total += static_cast<int>(blocks.back().size());
  }
  for (; total > height; --total) {
    auto longest = std::ranges::max_element(blocks, {}, &std::vector<Spans>::size);
    if (longest->size() == 1) {
      blocks.pop_back();
      blocks.back().back().emplace_back(" …", Tone::faint);
      continue;
    }
    // The line becomes too long, and so is drawn with an ellipsis.
    const Spans rest = longest->back();
    longest->pop_back();
    longest->back().emplace_back(" ");
    longest->back().insert(longest->back().end(), rest.begin(), rest.end());
  }
  std::vector<Spans> lines;
  for (auto& block : blocks) std::ranges::move(block, std::back_inserter(lines));
  return lines;
}

Spans gauge_spans(const Gauge& gauge, int bar_width) {
  Spans spans{{gauge.label.empty() ? "" : gauge.label + " ", Tone::faint}, gauge.value};
  if (!gauge.progress || bar_width == 0) return spans;
  const auto filled = std::lround(std::clamp(*gauge.progress, 0.0, 1.0) * bar_width);
  spans.emplace_back(" ");
  for (int cell = 0; cell < bar_width; ++cell)
    spans.push_back(cell < filled ? Span("█", Tone::good) : Span("░", Tone::faint));
  return spans;
}

/// The gauges go on one line under the title. One that has no room there goes beside the title, or on a line of its
/// own.
std::vector<Spans> header_lines(const Dashboard& dashboard, ScreenSize size) {
  constexpr int gap = 3;
  std::vector<Spans> lines{dashboard.title};
  for (const Gauge& gauge : dashboard.gauges) {
    const Spans spans = gauge_spans(gauge, size.width >= 100 ? 10 : 5);
    const auto room_after = [&](const Spans& line) {
      return size.width - render::width_of(line) - render::width_of(spans);
    };
    const bool fits_below = lines.size() > 1 && room_after(lines.back()) >= gap;
    const bool fits_above = lines.size() > 1 && !fits_below && room_after(lines.front()) >= 2;
    if (!fits_below && !fits_above) lines.emplace_back();
    Spans& line = fits_above ? lines.front() : lines.back();
    if (!line.empty()) line.emplace_back(std::string(fits_above ? room_after(line) : gap, ' '));
    line.insert(line.end(), spans.begin(), spans.end());
  }
  const int most_notices = std::max((size.height / 4) - std::ssize(lines), std::ptrdiff_t{2});
  std::ranges::move(fitted_paragraphs(dashboard.notices, size.width, most_notices), std::back_inserter(lines));
  return lines;
}

Spans hint_spans(const KeyHint& hint) { return {{hint.key, Tone::accent}, " " + hint.meaning}; }

/// Leaves out the hints that do not fit, but never the last.
void draw_key_line(CharGrid& grid, int line, int width, const std::vector<KeyHint>& hints) {
  const int reserved = render::width_of(hint_spans(hints.back())) + 2;
  int column = 0;
  for (const KeyHint& hint : hints) {
    const Spans spans = hint_spans(hint);
    if (&hint == &hints.back() || column + render::width_of(spans) + reserved <= width)
      column = grid.put_within(column, line, spans, width - column) + 2;
  }
}

void draw_titled_rule(CharGrid& grid, int line, int width, const Spans& title, const Spans& note) {
  draw_rule(grid, 0, line, width);
  const int note_width = render::width_of(note);
  const int end = grid.put_within(grid.put(1, line, " "), line, title, width - note_width - 7);
  grid.put(end, line, " ");
  if (!note.empty())
    grid.put(grid.put_within(grid.put(width - note_width - 3, line, " "), line, note, note_width), line, " ");
}

/// Lays out the main screen: the header, what happened, the panes beside the map, and the foot.
class MainLayout {
 public:
  MainLayout(const ScreenState& state, ScreenSize size)
      : state_(state), size_(size), frame_{{size.width, size.height}} {}

  Frame draw() {
    const std::vector<Spans> header = header_lines(state_.dashboard, size_);
    put_lines(0, header);
    const int top = static_cast<int>(header.size());
    const int foot = draw_foot();
    const std::vector<Spans> question =
        state_.question().empty() ? std::vector<Spans>{} : fitted_paragraphs({state_.question()}, size_.width, 4);
    const int asked = static_cast<int>(question.size());
    const int body = draw_recent(top, foot - top - asked);
    put_lines(body, question);
    draw_body({0, body + asked, size_.width, foot - body - asked});
    return std::move(frame_);
  }

 private:
  CharGrid& grid() { return frame_.cells; }

  void put_lines(int top, const std::vector<Spans>& lines) {
    for (const Spans& line : lines) grid().put_within(0, top++, line, size_.width);
  }

  std::vector<KeyHint> usual_hints() const {
    std::vector<KeyHint> hints;
    if (const Words command = state_.selected_command(); !command.empty()) hints.push_back({"Enter", command.front()});
    if (state_.shows_list() && state_.question().empty()) hints.push_back({"Esc", "back"});
    hints.insert(hints.end(),
                 {{"u", "undo"}, {"x", "explain"}, {"v", "views"}, {"l", "log"}, {":", "command"}, {"q", "quit"}});
    if (state_.map() != nullptr) hints.push_back({"z", "zoom"});
    hints.insert(hints.end(), {{"Tab", "next pane"}, {"?", "help"}});
    return hints;
  }

  /// The keys that would do something now are set into the rule above the foot.
  void draw_offered_keys(int line) {
    draw_rule(grid(), 0, line, size_.width);
    if (state_.shows_list()) return;
    std::vector<KeyHint> hints;
    for (const Shortcut& shortcut : state_.dashboard.shortcuts) {
      if (shortcut.is_offered)
        hints.push_back({{shortcut.key}, std::string(trimmed(shortcut.name + " " + shortcut.note))});
    }
    if (state_.dashboard.shortcuts.empty()) hints = {{"n", "note"}, {"o", "oracle"}, {"d", "dice"}};
    constexpr int room_for_moves = 12;
    int column = 1;
    const auto put = [&](const KeyHint& hint) {
      const int start = grid().put(column, line, " ");
      column = grid().put(grid().put_within(start, line, hint_spans(hint), size_.width - start - 2), line, " ") + 1;
    };
    for (const KeyHint& hint : hints) {
      if (column + render::width_of(hint_spans(hint)) + room_for_moves < size_.width) put(hint);
    }
    put({"m", state_.other_verbs.empty() ? "moves" : "moves: " + joined(state_.other_verbs, ", ")});
  }

  /// Returns the line of its rule.
  int draw_foot() {
    const int usual = size_.height >= 32 ? 3 : 2;
    const std::optional<Dialogue>& dialogue = state_.dialogue;
    std::vector<Spans> lines = dialogue && !dialogue->page.empty()
                                   ? page_lines(dialogue->page, size_.width)
                                   : fitted_paragraphs(state_.selected_detail(), size_.width, usual);
    if (const int most = size_.height / 3; std::ssize(lines) > most) {
      lines.resize(most);
      lines.back().emplace_back(" …", Tone::faint);
    }
    const int last = size_.height - 1;
    const int rule = last - std::max<int>(std::ssize(lines), usual) - 1;
    draw_offered_keys(rule);
    put_lines(rule + 1, lines);
    if (dialogue && dialogue->field) {
      dialogue->field->draw(frame_, last, size_.width);
    } else {
      draw_key_line(grid(), last, size_.width, dialogue && !dialogue->keys.empty() ? dialogue->keys : usual_hints());
    }
    return rule;
  }

  /// Takes its share of the room, or more if the panes and the map do not need it. Returns the line after it.
  int draw_recent(int top, int room) {
    constexpr int least_body = 6;
    int body = state_.map() != nullptr ? room : 0;
    for (const Pane& pane : state_.panes()) body += static_cast<int>(pane.rows.size()) + 1;
    const int usual = std::clamp((size_.height - 8) / 4, 1, std::max(room - least_body - 1, 1));
    const int most = std::max(usual, room - body - 1);
    const RecentLines& recent = state_.recent.lines(size_.width, most);
    if (recent.lines.empty() && state_.map() == nullptr) return top + 1;
    const Spans more{{"l", Tone::accent}, " more"};
    draw_titled_rule(grid(), top, size_.width, {{"What happened", Tone::strong}}, recent.has_more ? more : Spans{});
    put_lines(top + 1, recent.lines);
    return top + 1 + std::max<int>(usual, std::ssize(recent.lines));
  }

  void draw_body(CellArea area) {
    constexpr int narrowest_with_both = 76;
    const bool has_both = size_.width >= narrowest_with_both && !state_.is_zoomed;
    if (state_.map() == nullptr || (!has_both && state_.selected_pane())) {
      draw_panes(grid(), area, state_);
      return;
    }
    if (!has_both) return draw_map(area);
    const int divider = std::min(46 + ((size_.width - 80) / 2), 76);
    const std::vector<int> rules = draw_panes(grid(), {0, area.top, divider, area.height}, state_);
    for (int line = area.top; line < area.bottom(); ++line) {
      const char32_t joint = std::ranges::count(rules, line) > 0 ? U'┤' : U'│';
      grid().put_character(divider, line, line == area.top ? U'┬' : joint, {Tone::faint});
    }
    if (grid().rows()[area.bottom()][divider].points[0] == U'─')
      grid().put_character(divider, area.bottom(), U'┴', {Tone::faint});
    draw_map({divider + 1, area.top, area.width - divider - 1, area.height});
  }

  /// The legend is set into the rule above the map.
  void draw_map(CellArea area) {
    const LocalMap& map = *state_.map();
    const CellArea inside{area.left, area.top + 1, area.width, area.height - 1};
    render::MapFocus focus{render::centre_showing(state_.cursor().value_or(map.here), map.here, inside),
                           state_.cursor()};
    if (const Journey* journey = state_.journey()) focus.path = journey->stops;
    for (const Pane& pane : state_.panes()) {
      for (const PaneRow& row : pane.rows) {
        if (row.place && row.key >= 'A') focus.keys.emplace(*row.place, row.key);
      }
    }
    draw_rule(grid(), area.left, area.top, area.width);
    int column = area.left;
    for (const render::MapSign& entry : render::draw_local_map(grid(), inside, map, focus)) {
      if (column + display_width(entry.meaning) + 4 > area.right()) continue;
      column = grid().put(grid().put(column, area.top, " "), area.top, entry.sign, entry.style);
      column = grid().put(column, area.top, {formatted(" {} ", entry.meaning), Tone::faint}) - 1;
    }
  }

  const ScreenState& state_;
  ScreenSize size_;
  Frame frame_;
};

Frame too_small_frame(ScreenSize size) {
  Frame frame{{size.width, size.height}};
  int line = 0;
  for (const Spans& spans :
       page_lines(Page().line("This window is too small. Make it 60 by 18, or press q to leave."), size.width))
    frame.cells.put_within(0, line++, spans, size.width);
  return frame;
}

}  // namespace

Frame main_frame(const ScreenState& state, ScreenSize size) {
  return size.is_large_enough() ? MainLayout(state, size).draw() : too_small_frame(size);
}

int reading_height(ScreenSize size) { return size.height - 2; }

Frame reading_frame(const std::string& title, const std::vector<Spans>& lines, int first, ScreenSize size) {
  if (!size.is_large_enough()) return too_small_frame(size);
  Frame frame{{size.width, size.height}};
  const int count = static_cast<int>(lines.size());
  const int end = std::min(count, first + reading_height(size));
  const Spans position{{formatted("lines {}-{} of {}", first + 1, end, count), Tone::faint}};
  const bool scrolls = count > reading_height(size);
  draw_titled_rule(frame.cells, 0, size.width, {{title, Tone::strong}}, scrolls ? position : Spans{});
  for (int line = first; line < end; ++line) frame.cells.put_within(0, line - first + 1, lines[line], size.width);
  std::vector<KeyHint> hints{{"Esc", "back"}};
  if (scrolls) hints.insert(hints.begin(), {{"↑↓", "scroll"}, {"Space PgDn PgUp", "a page"}, {"Home End", "the ends"}});
  draw_key_line(frame.cells, size.height - 1, size.width, hints);
  return frame;
}

}  // namespace starlane::cli
