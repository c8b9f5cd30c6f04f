#include "render/char_grid.hpp"

#include <algorithm>

#include "core/unicode.hpp"

namespace starlane::render {

int width_of(const Spans& spans) {
  int width = 0;
  for (const Span& span : spans) width += display_width(span.text);
  return width;
}

/// Writing over half of a wide character removes its other half.
CharCell& CharGrid::clear(int column, int line) {
  if (line >= std::ssize(rows_)) rows_.resize(line + 1);
  std::vector<CharCell>& cells = rows_[line];
  if (column >= std::ssize(cells)) cells.resize(column + 1);
  if (cells[column].is_right_half()) cells[column - 1] = {};
  if (column + 1 < std::ssize(cells) && cells[column + 1].is_right_half()) cells[column + 1] = {};
  return cells[column] = {};
}

void CharGrid::put_character(int column, int line, char32_t narrow, CellStyle style) {
  clear(column, line) = {{narrow}, style};
}

int CharGrid::put(int column, int line, std::string_view text, CellStyle style) {
  if (is_plain_ascii(text)) {
    for (const char letter : text) put_character(column++, line, static_cast<char32_t>(letter), style);
    return column;
  }
  int last = -1;
  for (char32_t point : code_points(printable(text))) {
    if (point == '\n' || point == '\t') point = ' ';
    const int width = point <= '~' ? 1 : display_width(utf8({&point, 1}));
    if (width > 0) {
      if (width > 1) clear(column + 1, line);
      put_character(column, line, point, style);
      if (width > 1) rows_[line][column + 1] = {{}, style};
      last = column;
      column += width;
    } else if (last >= 0) {
      auto& points = rows_[line][last].points;
      if (auto* const free = std::ranges::find(points, U'\0'); free != points.end()) *free = point;
    }
  }
  return column;
}

int CharGrid::put_within(int column, int line, const Spans& spans, int room) {
  const int end = column + room;
  for (const Span& span : spans) {
    const std::string text =
        is_plain_ascii(span.text) ? span.text : printable(replaced(replaced(span.text, "\n", " "), "\t", " "));
    const int width = display_width(text);
    const bool is_last = &span == &spans.back();
    if (column + width > end || (column + width == end && !is_last))
      return put(column, line, shortened(text + " ", end - column), {span.tone});
    column = put(column, line, text, {span.tone});
  }
  return column;
}

void CharGrid::put_centred(int column, int width, int line, const Spans& spans) {
  column += (width - width_of(spans)) / 2;
  for (const Span& span : spans) column = put(column, line, span);
}

void CharGrid::select(int column, int line, int width) {
  std::vector<CharCell>& cells = rows_.at(line);
  for (int at = column; at < column + width && at < std::ssize(cells); ++at) cells[at].style = {.is_selected = true};
}

std::vector<Spans> CharGrid::lines() const {
  std::vector<Spans> merged;
  for (const std::vector<CharCell>& cells : rows_) {
    if (merged.empty() && cells.empty()) continue;
    Spans& line = merged.emplace_back();
    for (const CharCell& cell : cells) {
      if (cell.is_right_half()) continue;
      if (line.empty() || (cell.style.tone != line.back().tone && cell.points[0] != ' '))
        line.emplace_back("", cell.style.tone);
      line.back().text += utf8({cell.points.begin(), std::ranges::find(cell.points, U'\0')});
    }
  }
  return merged;
}

}  // namespace starlane::render
