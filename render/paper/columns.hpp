#pragma once

#include "core/page.hpp"
#include "render/paper/flow.hpp"

namespace starlane::render {

/// Text in two columns of about the same height, or in one if the page is narrow or a short text cannot be split
/// evenly. The text must outlive it.
class BalancedColumns {
 public:
  BalancedColumns(const PageFlow& flow, const Page& text, double type_size);

  double height() const { return height_; }
  /// Text that does not fit on this page fills each column in turn, and the later ones get `running_head`.
  /// Returns where each block starts.
  std::vector<Slot> typeset(PageFlow& flow, const std::string& running_head = {}) const;

 private:
  const Page* text_;
  double type_size_;
  /// The index of the first block of the second column.
  std::size_t split_;
  int columns_;
  double height_ = 0;
};

}  // namespace starlane::render
