#include "cli/play/full_screen/pane_layout.hpp"

#include <algorithm>
#include <numeric>

#include "core/unicode.hpp"

namespace starlane::cli {
namespace {

constexpr int key_column_width = 2;

struct PaneColumn {
  int width = 0;
  /// It is never made narrower than this.
  int least = 0;
  bool is_numeric = true;
};

/// The rows that each pane gets, beside its rule. Each takes one in turn, so that a long pane cannot crowd out another.
std::vector<int> rows_for_panes(const ScreenState& state, int height) {
  const std::vector<Pane>& panes = state.panes();
  std::vector<int> rows(panes.size());
  for (const bool is_needed : {true, false}) {
    for (int round = 1, before = -1; std::exchange(before, height) != height; ++round) {
      for (std::size_t index = 0; index < panes.size(); ++index) {
        if (is_needed != (!panes[index].is_optional || index == state.selected_pane())) continue;
        const int cost = rows[index] == 0 ? 2 : 1;
        if (height < cost || round > std::max<int>(std::ssize(panes[index].rows), 1)) continue;
        ++rows[index];
        height -= cost;
      }
    }
  }
  return rows;
}

/// Narrows the widest columns of text until the table fits.
std::vector<PaneColumn> fitted_columns(const Pane& pane, const Words& header, int width, int& gap) {
  constexpr int shortest_text = 5;
  std::vector<PaneColumn> columns(header.size());
  for (std::size_t index = 0; index < header.size(); ++index)
    columns[index].width = columns[index].least = display_width(header[index]);
  for (const PaneRow& row : pane.rows) {
    if (row.cells.size() > columns.size()) columns.resize(row.cells.size());
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
      const std::string& text = row.cells[index].text;
      columns[index].width = std::max(columns[index].width, display_width(text));
      if (text.find_first_not_of("0123456789+-,%") != std::string::npos) columns[index].is_numeric = false;
    }
  }
  columns.front().is_numeric = false;
  const auto excess = [&] {
    return std::accumulate(columns.begin(), columns.end(), -gap - width,
                           [&](int sum, const PaneColumn& column) { return sum + column.width + gap; });
  };
  gap = 2;
  if (excess() > 0) gap = 1;
  const auto slack = [&](const PaneColumn& column) {
    if (column.is_numeric || column.width <= std::max(column.least, shortest_text)) return 0;
    // The first column names the row, so it gives way more slowly.
    return column.width * (&column == &columns.front() ? 2 : 3);
  };
  for (int over = excess(); over > 0; --over) {
    PaneColumn& widest = *std::ranges::max_element(columns, {}, slack);
    if (slack(widest) == 0) break;
    --widest.width;
  }
  return columns;
}

void draw_pane(render::CharGrid& grid, render::CellArea area, const Pane& pane, std::optional<int> selected) {
  const int count = static_cast<int>(pane.rows.size());
  const int shown = std::min(count, area.height - 1);
  const int first = std::clamp(selected.value_or(0) - shown + 1, 0, count - shown);
  Words header = pane.rows.empty() ? Words{pane.header.front()} : pane.header;
  if (const int below = count - shown - first; shown < count)
    header.front() += below > 0 ? formatted(" ↓{}", below) : formatted(" ↑{}", first);
  int gap = 0;
  const std::vector<PaneColumn> columns = fitted_columns(pane, header, area.width - key_column_width, gap);
  const auto put_cells = [&](int line, const Spans& cells, bool is_header) {
    int left = area.left + key_column_width;
    for (std::size_t index = 0; index < cells.size() && left < area.right(); left += columns[index++].width + gap) {
      const PaneColumn& column = columns[index];
      const int start = left + (column.is_numeric ? column.width - display_width(cells[index].text) : 0);
      const int end = grid.put_within(start, line, {cells[index]}, std::min(column.width, area.right() - start));
      if (!is_header) continue;
      grid.put(start - 1, line, " ");
      if (end < area.right()) grid.put(end, line, " ");
    }
  };
  draw_rule(grid, area.left, area.top, area.width);
  Spans titles;
  for (const std::string& title : header) titles.emplace_back(title, titles.empty() ? Tone::strong : Tone::faint);
  put_cells(area.top, titles, true);
  if (count == 0)
    grid.put_within(area.left + key_column_width, area.top + 1, {{pane.when_empty, Tone::faint}},
                    area.width - key_column_width);
  for (int index = first; index < first + shown; ++index) {
    const PaneRow& row = pane.rows[index];
    const int line = area.top + 1 + index - first;
    if (row.key != 0) grid.put(area.left, line, {std::string(1, row.key), Tone::accent});
    put_cells(line, row.cells, false);
    if (index == selected) grid.select(area.left, line, area.width);
  }
}

}  // namespace

void draw_rule(render::CharGrid& grid, int left, int line, int width) {
  for (int column = left; column < left + width; ++column) grid.put_character(column, line, U'─', {Tone::faint});
}

std::vector<int> draw_panes(render::CharGrid& grid, render::CellArea area, const ScreenState& state) {
  const std::vector<int> rows = rows_for_panes(state, area.height);
  std::vector<int> rules;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    if (rows[index] == 0) continue;
    const auto selected =
        index == state.selected_pane() ? std::optional(static_cast<int>(state.selected_index())) : std::nullopt;
    draw_pane(grid, {area.left, area.top, area.width, rows[index] + 1}, state.panes()[index], selected);
    rules.push_back(area.top);
    area.top += rows[index] + 1;
  }
  return rules;
}

}  // namespace starlane::cli
