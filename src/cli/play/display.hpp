#pragma once

#include <memory>
#include <optional>

#include "render/char_grid.hpp"

namespace starlane::cli {

/// A character that was typed, or one of the named keys, which lie beyond Unicode.
using Key = char32_t;

namespace keys {
constexpr Key control(char letter) { return static_cast<Key>(letter - 'a' + 1); }
inline constexpr Key tab = '\t';
inline constexpr Key enter = '\n';
inline constexpr Key escape = 27;
inline constexpr Key backspace = 127;
enum : Key { up = 0x110000, down, left, right, page_up, page_down, home, end, erase, back_tab, redraw, leave };
constexpr bool is_text(Key key) { return key >= ' ' && key < up && (key < backspace || key >= 0xA0); }
}  // namespace keys

struct ScreenSize {
  int width = 0;
  int height = 0;

  bool is_large_enough() const { return width >= 60 && height >= 18; }
  bool operator==(const ScreenSize&) const = default;
};

/// All that is on the screen at one moment.
struct Frame {
  render::CharGrid cells;
  /// The column and line at which text is being typed.
  std::optional<std::pair<int, int>> caret = {};
};

/// The whole terminal, for as long as this lives. However the process stops or ends, the terminal is put back.
/// See displays/.
class Display {
 public:
  /// Null if the terminal cannot show a full screen, or is too small for one.
  static std::unique_ptr<Display> open();
  virtual ~Display() = default;

  virtual ScreenSize size() const = 0;
  virtual void show(const Frame& frame) = 0;
  /// Waits for a key. A change of size gives `redraw`, and Ctrl-C or the end of input gives `leave`.
  virtual Key read_key() = 0;
};

}  // namespace starlane::cli
