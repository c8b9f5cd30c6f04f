#pragma once

#include <string>

#include "cli/play/display.hpp"

namespace starlane::cli {

/// A line that is being typed, with the usual editing keys.
class TextField {
 public:
  explicit TextField(std::string label, std::string_view text = {}) : label_(std::move(label)) { insert(text); }

  std::string text() const;
  std::string before_caret() const;
  void insert(std::string_view text);
  void replace(std::string_view text);
  /// A key that does not edit is ignored.
  void edit(Key key);

  /// Draws as much as fits around the caret.
  void draw(Frame& frame, int line, int width) const;

 private:
  std::string label_;
  std::u32string points_;
  std::size_t caret_ = 0;
};

}  // namespace starlane::cli
