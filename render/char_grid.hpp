#pragma once

#include <array>
#include <vector>

#include "core/page.hpp"

namespace starlane::render {

struct CellStyle {
  Tone tone = Tone::plain;
  /// A colour that only tells things apart, from 1, in place of the tone's. Printed text has none.
  int hue = 0;
  bool is_selected = false;

  bool operator==(const CellStyle&) const = default;
};

struct CharCell {
  /// A character and its combining marks, then zeros. The right half of a wide character has only zeros.
  std::array<char32_t, 4> points = {U' '};
  CellStyle style = {};

  bool is_right_half() const { return points[0] == 0; }
  bool operator==(const CharCell&) const = default;
};

/// A rectangle of a grid.
struct CellArea {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;

  int right() const { return left + width; }
  int bottom() const { return top + height; }
};

int width_of(const Spans& spans);

/// Terminal cells that can be written in any order. It grows to hold what is put, and never holds a control character.
class CharGrid {
 public:
  CharGrid() = default;
  CharGrid(int width, int height) : rows_(height, std::vector<CharCell>(width)) {}

  /// Each `put` returns the column after the text.
  int put(int column, int line, std::string_view text, CellStyle style);
  int put(int column, int line, const Span& span) { return put(column, line, span.text, {span.tone}); }
  /// Ends with an ellipsis if the text is wider than `room`.
  int put_within(int column, int line, const Spans& spans, int room);
  void put_centred(int column, int width, int line, const Spans& spans);
  void put_character(int column, int line, char32_t narrow, CellStyle style);
  void select(int column, int line, int width);

  const std::vector<std::vector<CharCell>>& rows() const { return rows_; }
  /// The text, from the first line that has any.
  std::vector<Spans> lines() const;

 private:
  CharCell& clear(int column, int line);

  std::vector<std::vector<CharCell>> rows_;
};

}  // namespace starlane::render
