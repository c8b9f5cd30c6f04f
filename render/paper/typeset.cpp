#include "render/paper/typeset.hpp"

#include "render/canvas/text_metrics.hpp"

namespace starlane::render {
namespace {

/// Returns the cap on column width at which the columns together fill `room`.
double widest_column(std::vector<double> widths, double room) {
  std::ranges::sort(widths);
  for (std::size_t column = 0; column < widths.size(); ++column) {
    const double share = room / static_cast<double>(widths.size() - column);
    if (widths[column] > share) return share;
    room -= widths[column];
  }
  return widths.back();
}

bool holds_numbers(const Page::Grid& grid, std::size_t column) {
  return std::ranges::all_of(grid.rows, [&](const Spans& row) {
    return column >= row.size() || row[column].text.empty() || parse_real(replaced(row[column].text, ",", ""));
  });
}

class Typesetter {
 public:
  Typesetter(PageFlow& flow, double size)
      : flow_(flow), theme_(flow.theme()), size_(size), leading_(line_spacing * size) {}

  void operator()(const Page::Gap& /*gap*/) { flow_.skip(leading_ / 2); }

  void operator()(const Page::Heading& heading) {
    flow_.skip(0.7 * leading_);
    flow_.keep_together(4.5 * leading_);
    const Font font{1.12 * size_, true};
    for (const std::string& line : lines_to_fit(heading.text, font, flow_.width())) {
      const Slot slot = flow_.take(1.2 * leading_);
      flow_.draw(slot, Text{baseline(slot), line, font, theme_.accent});
    }
  }

  void operator()(const Page::Paragraph& paragraph) {
    const double indent = text_width(paragraph.lead, {size_});
    Slot line = flow_.take(leading_);
    write(line, 0, paragraph.lead);
    double x = indent;
    for (const Span& span : paragraph.spans) {
      std::string_view rest = span.text;
      if (x > indent) {
        // A span continues the previous one's line with as many words as fit.
        const std::size_t count = words_within(rest, font_of(span), flow_.width() - x);
        x += write(line, x, {rest.substr(0, count), span.tone});
        if (count == rest.size()) continue;
        rest.remove_prefix(count + (rest[count] == ' ' || rest[count] == '\n' ? 1 : 0));
        line = flow_.take(leading_);
      }
      const Words lines = lines_to_fit(rest, font_of(span), flow_.width() - indent);
      for (std::size_t index = 0; index < lines.size(); ++index) {
        if (index > 0) line = flow_.take(leading_);
        x = indent + write(line, indent, {lines[index], span.tone});
      }
    }
  }

  /// Each letter is placed separately, since the typeface is not monospaced.
  void operator()(const Page::Drawing& drawing) {
    const double step = std::min(0.62 * size_, flow_.width() / Screen{}.width);
    for (const Spans& spans : drawing.lines) {
      const Slot line = flow_.take(leading_);
      double x = 0;
      for (const Span& span : spans) {
        for (const char32_t point : code_points(span.text)) {
          const std::string letter = utf8({&point, 1});
          if (point != U' ') write(line, x, {letter, span.tone});
          x += step * display_width(letter);
        }
      }
    }
  }

  void operator()(const Page::Grid& grid) {
    const std::vector<Column> columns = columns_of(grid);
    bool needs_header = !grid.header.empty();
    for (const Spans& row : grid.rows) {
      std::vector<Words> cells = wrapped_cells(row, columns);
      const bool has_overflow = is_last_cell_squeezed(cells, columns);
      if (has_overflow) cells.back().clear();
      flow_.keep_together(leading_ *
                          static_cast<double>(std::min<std::size_t>(height_of(cells), 6) + (needs_header ? 2 : 0)));
      for (std::size_t line = 0; line < height_of(cells); ++line) {
        flow_.keep_together(leading_);
        if (!grid.header.empty() && (needs_header || flow_.is_at_top())) typeset_header(grid.header, columns);
        needs_header = false;
        typeset_line(row, cells, columns, line);
      }
      if (has_overflow) typeset_under_row(row.back(), columns[2].left);
      flow_.skip(0.16 * leading_);
    }
  }

 private:
  struct Column {
    double left = 0;
    double width = 0;
    bool holds_numbers = false;
  };

  Font font_of(const Span& span) const { return {size_, span.tone == Tone::strong}; }
  Point baseline(const Slot& line) const { return {line.box.left, line.box.bottom - 0.3 * leading_}; }

  /// Returns the width of the text.
  double write(const Slot& line, double x, const Span& span, Align align = Align::left) {
    if (span.text.empty()) return 0;
    flow_.draw(line, Text{baseline(line) + Point{x, 0}, span.text, font_of(span), theme_.colour_of(span.tone), align});
    return text_width(span.text, font_of(span));
  }

  /// Returns the length in bytes of the whole words that fit.
  static std::size_t words_within(std::string_view text, Font font, double width) {
    std::size_t count = 0;
    while (count < text.size() && text[count] != '\n') {
      const std::size_t end = std::min(text.size(), text.find_first_of(" \n", count + 1));
      if (text_width(text.substr(0, end), font) > width) break;
      count = end;
    }
    return count;
  }

  std::vector<Column> columns_of(const Page::Grid& grid) const {
    std::vector<double> widths;
    const auto widen = [&](std::size_t column, const Span& span) {
      if (column >= widths.size()) widths.resize(column + 1);
      widths[column] = std::max(widths[column], text_width(span.text, font_of(span)) + 0.01);
    };
    for (std::size_t column = 0; column < grid.header.size(); ++column) widen(column, grid.header[column]);
    for (const Spans& row : grid.rows) {
      for (std::size_t column = 0; column < row.size(); ++column) widen(column, row[column]);
    }
    if (widths.empty()) return {};

    const double gap = 0.9 * size_;
    const double widest = widest_column(widths, flow_.width() - gap * static_cast<double>(widths.size() - 1));
    std::vector<Column> columns;
    for (const double width : widths) {
      const double left = columns.empty() ? 0 : columns.back().left + columns.back().width + gap;
      columns.push_back({left, std::min(width, widest), !grid.header.empty() && holds_numbers(grid, columns.size())});
    }
    return columns;
  }

  std::vector<Words> wrapped_cells(const Spans& row, const std::vector<Column>& columns) const {
    std::vector<Words> cells;
    for (const Span& span : row) cells.push_back(lines_to_fit(span.text, font_of(span), columns[cells.size()].width));
    return cells;
  }

  static std::size_t height_of(const std::vector<Words>& cells) {
    std::size_t height = 1;
    for (const Words& lines : cells) height = std::max(height, lines.size());
    return height;
  }

  /// A long text in the narrow last column of a wide table reads better on lines of its own.
  bool is_last_cell_squeezed(const std::vector<Words>& cells, const std::vector<Column>& columns) const {
    return cells.size() > 4 && cells.back().size() > 2 && columns[cells.size() - 1].width < flow_.width() / 3;
  }

  void typeset_under_row(const Span& cell, double left) {
    for (const std::string& words : lines_to_fit(cell.text, font_of(cell), flow_.width() - left))
      write(flow_.take(leading_), left, {words, cell.tone});
  }

  void typeset_line(const Spans& row, const std::vector<Words>& cells, const std::vector<Column>& columns,
                    std::size_t index) {
    const Slot line = flow_.take(leading_);
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
      if (index >= cells[cell].size()) continue;
      const Column& column = columns[cell];
      write(line, column.left + (column.holds_numbers ? column.width : 0), {cells[cell][index], row[cell].tone},
            column.holds_numbers ? Align::right : Align::left);
    }
  }

  void typeset_header(const Words& header, const std::vector<Column>& columns) {
    Spans row;
    for (const std::string& word : header) row.emplace_back(word, Tone::faint);
    const std::vector<Words> cells = wrapped_cells(row, columns);
    for (std::size_t line = 0; line < height_of(cells); ++line) typeset_line(row, cells, columns, line);
    const Slot rule = flow_.take(0.2 * leading_);
    flow_.draw_rule(rule, rule.box.top);
  }

  PageFlow& flow_;
  const Theme& theme_;
  double size_;
  double leading_;
};

}  // namespace

Slot typeset_title(PageFlow& flow, const std::string& title, const std::string& side_note) {
  const Theme& theme = flow.theme();
  const Slot slot = flow.take(38);
  const Box box = slot.box;
  const Text side = shrunk_to_fit({{box.right, box.top + 18}, side_note, {8.5}, theme.soft, Align::right},
                                  box.width() / 2, least_type_size);
  flow.draw(slot, shrunk_to_fit({{box.left, box.top + 18}, title, {20, true}, theme.ink},
                                box.width() - box_of(side).width() - 12, 10));
  flow.draw(slot, side);
  flow.draw(slot, horizontal_line(box.left, box.right, box.top + 26, {theme.accent}));
  return slot;
}

void typeset_page(PageFlow& flow, const Page& page, double size) { typeset_blocks(flow, page.blocks(), size); }

void typeset_blocks(PageFlow& flow, std::span<const Page::Block> blocks, double size) {
  Typesetter typesetter(flow, size);
  for (const Page::Block& block : blocks) std::visit(typesetter, block);
}

PdfDocument typeset_pdf(const Page& page, const std::string& title, Paper paper, const Theme& theme) {
  PageFlow flow(title, paper, theme);
  flow.new_page("");
  typeset_title(flow, title);
  flow.set_columns(1);
  typeset_page(flow, page, 9.5);
  return std::move(flow).finish();
}

}  // namespace starlane::render
