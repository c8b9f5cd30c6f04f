#pragma once

#include "render/paper/paper.hpp"
#include "render/theme.hpp"

namespace starlane::render {

/// Nothing is printed in type of fewer points than this.
inline constexpr double least_type_size = 6;

/// A rectangle on a page. Pages are counted from 0.
struct Slot {
  std::size_t page = 0;
  Box box;
};

/// Allocates space in a PDF from top to bottom, across columns and pages. Pages are laid out as wide as A4, and scaled
/// to the paper at the end. Narrower paper is laid out at its own size, so that type is never scaled down.
class PageFlow {
 public:
  PageFlow(std::string title, Paper paper, const Theme& theme);

  const Theme& theme() const { return theme_; }
  double width() const;
  /// The height that is left in the current column.
  double room() const { return body_.bottom - y_; }
  double page_height() const { return body_.height(); }
  /// Whether the page is too narrow for two columns of prose.
  bool is_narrow() const;
  /// How much the page is enlarged to fit the paper.
  double scale() const { return scale_; }
  bool is_in_first_column() const { return column_ == 0; }
  bool is_at_top() const { return y_ == text_top_; }

  /// `section` goes in the footer of this page and its continuations. A cover has no section, and no footer.
  void new_page(std::optional<std::string> section);
  /// Changes the footer of the pages that follow this one.
  void set_later_section(std::string section) { section_ = std::move(section); }
  void set_columns(int count);
  void next_column();
  /// Goes back to one column, below the longest of this page's columns.
  void end_columns();
  /// Returns a flow in which to measure text. It has one endless column, as wide as each of that many here.
  PageFlow measuring_flow(int columns) const;
  /// Sets the heading that repeats at the top of each later column, or none if `words` is empty.
  void set_running_head(std::string words) { running_head_ = std::move(words); }
  /// Moves to the next column unless this one has that much room.
  void keep_together(double height);
  /// The top of the free room, with no height.
  Slot place() const;
  Slot take(double height);
  /// This does nothing at the top of a column.
  void skip(double height);

  Picture& page(std::size_t index) { return document_.pages[index]; }
  void draw(const Slot& slot, Item item);
  /// Draws a thin line across the slot at the height `y`.
  void draw_rule(const Slot& slot, double y);
  void link(const Slot& from, const Slot& to);
  void bookmark(std::string title, int depth, const Slot& slot);

  PdfDocument finish() &&;

 private:
  PageFlow(double width, const Theme& theme);
  void start_page();
  void add_footer(std::size_t index);

  const Theme& theme_;
  double scale_;
  Point size_;
  Box body_;
  PdfDocument document_;
  std::vector<std::optional<std::string>> sections_;
  std::optional<std::string> section_;
  int columns_ = 1;
  int column_ = 0;
  double columns_top_ = 0;
  /// The top of the current column, below any running head.
  double text_top_ = 0;
  double y_ = 0;
  /// The bottom of the longest column that is finished.
  double columns_bottom_ = 0;
  std::string running_head_;
};

}  // namespace starlane::render
