#pragma once

#include "render/paper/paper.hpp"
#include "render/theme.hpp"

namespace starlane::render {

/// A rectangle on a page of a book, counted from 0.
struct Slot {
  std::size_t page = 0;
  Box box;
};

/// Hands out room in a book from top to bottom, column after column and page after page. Its pages are as wide as
/// A4 whatever the paper, and are scaled to it at the end.
class Flow {
 public:
  Flow(std::string title, Paper paper, const Theme& theme);

  const Theme& theme() const { return theme_; }
  /// Of the present column.
  double width() const;
  /// What is left of its height.
  double room() const { return body_.bottom - y_; }
  bool is_at_top() const { return y_ == text_top_; }

  /// Its foot, and those of the pages that run on from it, name the `section`. A cover has none, and no number.
  void new_page(std::optional<std::string> section);
  /// Sets what follows in this many columns.
  void set_columns(int count);
  /// After the last, the first of a new page.
  void next_column();
  /// Words that head each column into which what follows runs on; none if they are empty.
  void set_running_head(std::string words) { running_head_ = std::move(words); }
  /// Moves to the next column unless this one has that much room.
  void keep_together(double height);
  Slot take(double height);
  /// Nothing at the top of a column.
  void skip(double height);

  Picture& page(std::size_t index) { return book_.pages[index]; }
  void draw(const Slot& slot, Item item);
  void link(const Slot& from, const Slot& to);
  void bookmark(std::string title, int depth, const Slot& slot);

  Book finish() &&;

 private:
  void start_page();
  void add_running_head();
  void add_foot(std::size_t index);

  const Theme& theme_;
  double scale_;
  Point size_;
  Box body_;
  Book book_;
  std::vector<std::optional<std::string>> sections_;
  int columns_ = 1;
  int column_ = 0;
  double columns_top_ = 0;
  /// Of the present column, under any running head.
  double text_top_ = 0;
  double y_ = 0;
  std::string running_head_;
};

}  // namespace starlane::render
