#include <algorithm>
#include <utility>

#include "core/page_lines.hpp"
#include "core/unicode.hpp"

namespace starlane {
namespace {

constexpr int column_gap = 2;
constexpr int narrowest_wrapped_column = 12;

std::string escape_controls(std::string_view text) { return printable(replaced(text, "\t", " ")); }

std::string spaces(int count) { return std::string(static_cast<std::size_t>(std::max(count, 0)), ' '); }

std::string_view colour_code(Tone tone) {
  switch (tone) {
    case Tone::plain: return "";
    case Tone::strong: return "1";
    case Tone::faint: return "2";
    case Tone::accent: return "1;36";
    case Tone::good: return "32";
    case Tone::bad: return "31";
    case Tone::warning: return "33";
  }
  return "";
}

/// "12", "-3", "41.7%", "4,300 ₡", or a dash that stands for none.
bool reads_as_number(std::string_view text) {
  std::string rest(text);
  for (const std::string_view sign : {"₡", "−", "–", "—", "×"}) rest = replaced(rest, sign, "");
  return rest.find_first_not_of("0123456789+-.,%<> ") == std::string::npos;
}

struct Column {
  int width = 0;
  int longest_word = 0;
  bool numeric = true;
};

std::vector<Column> measure_columns(const Page::Grid& grid) {
  std::vector<Column> columns;
  const auto measure = [&](std::size_t index, const std::string& text) {
    if (index >= columns.size()) columns.resize(index + 1);
    Column& column = columns[index];
    const std::string shown = escape_controls(text);
    for (const auto line : split(shown, '\n')) column.width = std::max(column.width, display_width(line));
    for (const auto& word : words_of(shown)) column.longest_word = std::max(column.longest_word, display_width(word));
  };
  for (std::size_t index = 0; index < grid.header.size(); ++index) measure(index, grid.header[index]);
  for (const Spans& row : grid.rows) {
    for (std::size_t index = 0; index < row.size(); ++index) {
      measure(index, row[index].text);
      columns[index].numeric = columns[index].numeric && reads_as_number(row[index].text);
    }
  }
  return columns;
}

/// Narrows the widest columns until the grid fits, or none can shrink further.
void fit_columns(std::vector<Column>& columns, int width) {
  int excess = -width - column_gap;
  for (Column& column : columns) {
    column.width = std::min(column.width, std::max(width, column.longest_word));
    excess += column.width + column_gap;
  }
  for (; excess > 0; --excess) {
    Column* widest = nullptr;
    for (Column& column : columns) {
      const bool can_shrink = column.width > std::max(column.longest_word, narrowest_wrapped_column);
      if (can_shrink && (widest == nullptr || column.width > widest->width)) widest = &column;
    }
    if (widest == nullptr) return;
    --widest->width;
  }
}

struct EscapedTextWriter {
  bool has_colour;
  std::string text = {};

  void put(std::string_view piece, Tone tone) {
    if (has_colour && tone != Tone::plain && !trimmed(piece).empty()) {
      text += formatted("\x1b[{}m{}\x1b[0m", colour_code(tone), piece);
    } else {
      text += piece;
    }
  }

  void end_line() {
    while (text.ends_with(' ')) text.pop_back();
    text += '\n';
  }
};

struct SpanLineWriter {
  std::vector<Spans> lines;
  Spans line;

  void put(std::string_view piece, Tone tone) {
    if (line.empty() || (line.back().tone != tone && piece != " ")) line.emplace_back("", tone);
    line.back().text += piece;
  }

  void end_line() {
    while (!line.empty() && trimmed(line.back().text).empty()) line.pop_back();
    while (!line.empty() && line.back().text.ends_with(' ')) line.back().text.pop_back();
    lines.push_back(std::exchange(line, {}));
  }
};

template <class Writer>
class TerminalFormatter {
 public:
  TerminalFormatter(int width, Writer& out) : width_(width), out_(out) {}

  void write(const Page& page) {
    for (const Page::Block& block : page.blocks()) std::visit(*this, block);
  }

  void operator()(const Page::Gap& /*gap*/) { end_line(); }

  void operator()(const Page::Heading& heading) { (*this)(Page::Paragraph{{}, {{heading.text, Tone::accent}}}); }

  void operator()(const Page::Paragraph& paragraph) {
    const std::string lead = escape_controls(paragraph.lead);
    const int indent = display_width(lead);
    std::string text;
    std::vector<Tone> tones;
    for (const Span& span : paragraph.spans) {
      text += escape_controls(span.text);
      tones.resize(text.size(), span.tone);
    }
    put(lead);
    if (text.find('\n') == std::string::npos && indent + display_width(text) <= width_) {
      put_toned(text, tones, 0);
      end_line();
      return;
    }
    std::size_t from = 0;
    bool first = true;
    for (const std::string& line : wrapped(text, width_ - indent)) {
      if (!std::exchange(first, false)) put(spaces(indent));
      std::string_view space;
      for (const std::string& word : words_of(line)) {
        from = text.find(word, from);
        put(std::exchange(space, " "));
        put_toned(word, tones, from);
        from += word.size();
      }
      end_line();
    }
  }

  void operator()(const Page::Grid& grid) {
    std::vector<Column> columns = measure_columns(grid);
    fit_columns(columns, width_);
    if (!grid.header.empty()) {
      Spans header;
      for (const std::string& title : grid.header) header.emplace_back(title, Tone::faint);
      put_row(header, columns);
    }
    for (const Spans& row : grid.rows) put_row(row, columns);
  }

  void operator()(const Page::Drawing& drawing) {
    for (const Spans& line : drawing.lines) {
      for (const Span& span : line) put(escape_controls(replaced(span.text, "\n", " ")), span.tone);
      end_line();
    }
  }

 private:
  /// `text` starts at byte `offset` of the paragraph that `tones` describes.
  void put_toned(std::string_view text, const std::vector<Tone>& tones, std::size_t offset) {
    for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
      while (end < text.size() && tones[offset + end] == tones[offset + start]) ++end;
      put(text.substr(start, end - start), tones[offset + start]);
    }
  }

  void put_row(const Spans& row, const std::vector<Column>& columns) {
    std::vector<Words> cells;
    std::size_t height = 1;
    for (std::size_t index = 0; index < row.size(); ++index) {
      const std::string text = escape_controls(row[index].text);
      const bool fits = text.find('\n') == std::string::npos && display_width(text) <= columns[index].width;
      cells.push_back(fits ? Words{text} : wrapped(text, columns[index].width));
      height = std::max(height, cells.back().size());
    }
    for (std::size_t line = 0; line < height; ++line) {
      for (std::size_t index = 0; index < row.size(); ++index) {
        const std::string_view text = line < cells[index].size() ? cells[index][line] : std::string_view();
        const int slack = columns[index].width - display_width(text);
        const int before = columns[index].numeric ? slack : 0;
        put(spaces(before));
        put(text, row[index].tone);
        put(spaces(slack - before + column_gap));
      }
      end_line();
    }
  }

  void put(std::string_view text, Tone tone = Tone::plain) { out_.put(text, tone); }
  void end_line() { out_.end_line(); }

  int width_;
  Writer& out_;
};

}  // namespace

std::string to_text(const Page& page, Screen screen) {
  EscapedTextWriter writer{screen.colour};
  TerminalFormatter(screen.width, writer).write(page);
  return std::move(writer.text);
}

std::vector<Spans> page_lines(const Page& page, int width) {
  SpanLineWriter writer;
  TerminalFormatter(width, writer).write(page);
  return std::move(writer.lines);
}

}  // namespace starlane
