#pragma once

#include <string>
#include <variant>
#include <vector>

#include "core/text.hpp"

namespace starlane {

/// What a piece of text means to the eye. Only the terminal turns it into colour.
enum class Tone { plain, strong, faint, accent, good, bad, warning };

/// Text in one tone.
struct Span {
  std::string text;
  Tone tone = Tone::plain;

  // Implicit, so that a row reads {"Fuel", fuel, {"low", Tone::bad}}.
  Span(std::string words = {}, Tone how = Tone::plain) : text(std::move(words)), tone(how) {}  // NOLINT(*-explicit-*)
  Span(const char* words, Tone how = Tone::plain) : text(words), tone(how) {}                  // NOLINT(*-explicit-*)
  Span(std::string_view words, Tone how = Tone::plain) : text(words), tone(how) {}             // NOLINT(*-explicit-*)
};

using Spans = std::vector<Span>;

/// Text for people, before anyone knows the width, the colours, or whether it becomes Markdown.
class Page {
 public:
  struct Heading {
    std::string text;
  };
  /// Wrapped; lines after the first hang under the text that follows `lead`.
  struct Paragraph {
    std::string lead;
    Spans spans;
  };
  /// Aligned columns, of which the widest wrap. Columns of numbers are set to the right. It may have no header.
  struct Grid {
    Words header;
    std::vector<Spans> rows;
  };
  /// Lines that are never wrapped: a map, a bar chart.
  struct Drawing {
    std::vector<Spans> lines;
  };
  struct Gap {};
  using Block = std::variant<Heading, Paragraph, Grid, Drawing, Gap>;

  /// Has a gap above it, unless it comes first.
  Page& heading(std::string text);
  Page& line(Span text);
  Page& line_of(Spans spans);
  /// A list item; `lead` is its bullet or number.
  Page& item(Span text, std::string lead = "- ");
  Page& grid(Words header, std::vector<Spans> rows);
  /// Labels on the left, values on the right.
  Page& facts(std::vector<Spans> rows) { return grid({}, std::move(rows)); }
  Page& drawing(std::vector<Spans> lines);
  Page& gap();
  Page& append(const Page& other);

  const std::vector<Block>& blocks() const { return blocks_; }
  bool empty() const { return blocks_.empty(); }

 private:
  std::vector<Block> blocks_;
};

/// Where text is going.
struct Screen {
  int width = 80;
  bool colour = false;
};

/// The page as terminal text. Control characters in it are made harmless.
std::string to_text(const Page& page, Screen screen = {});

}  // namespace starlane
