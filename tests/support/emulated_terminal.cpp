#include "support/emulated_terminal.hpp"

#include <vterm.h>

#include <stdexcept>

#include "core/unicode.hpp"

namespace starlane::test {
namespace {

void for_each_cell(VTerm* emulator, const std::function<void(VTermPos, const VTermScreenCell&)>& visit) {
  int height = 0;
  int width = 0;
  vterm_get_size(emulator, &height, &width);
  for (VTermPos at{}; at.row < height; ++at.row) {
    VTermScreenCell cell{};
    for (at.col = 0; at.col < width; at.col += cell.width) {
      vterm_screen_get_cell(vterm_obtain_screen(emulator), at, &cell);
      visit(at, cell);
    }
  }
}

}  // namespace

EmulatedTerminal::EmulatedTerminal(const Shell& shell, const std::string& command, int width, int height)
    : device_(shell, command, width, height), emulator_(vterm_new(height, width), vterm_free) {
  vterm_set_utf8(emulator_.get(), 1);
  VTermScreen* screen = vterm_obtain_screen(emulator_.get());
  vterm_screen_enable_altscreen(screen, 1);
  vterm_screen_reset(screen, 1);
}

EmulatedTerminal& EmulatedTerminal::type(std::string_view keys) {
  device_.type(keys);
  return *this;
}

void EmulatedTerminal::resize(int width, int height) {
  vterm_set_size(emulator_.get(), height, width);
  device_.resize(width, height);
}

void EmulatedTerminal::wait_until(const std::function<bool()>& is_met, const std::string& wanted) {
  try {
    while (!is_met()) {
      const std::string bytes = device_.read_bytes();
      if (bytes.empty()) throw std::runtime_error("the command has ended");
      vterm_input_write(emulator_.get(), bytes.data(), bytes.size());
    }
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(formatted("waited for {}, but {}\n{}", wanted, error.what(), text()));
  }
}

EmulatedTerminal& EmulatedTerminal::expect(std::string_view text) {
  wait_until([&] { return !line_with(text).empty(); }, formatted("'{}'", text));
  return *this;
}

EmulatedTerminal& EmulatedTerminal::expect_no(std::string_view text) {
  wait_until([&] { return line_with(text).empty(); }, formatted("'{}' to go", text));
  return *this;
}

std::string EmulatedTerminal::text() const {
  std::u32string points;
  for_each_cell(emulator_.get(), [&](VTermPos at, const VTermScreenCell& cell) {
    if (at.col == 0 && at.row > 0) points += '\n';
    if (cell.chars[0] == 0) points += ' ';
    for (int index = 0; index < VTERM_MAX_CHARS_PER_CELL && cell.chars[index] != 0; ++index)
      points += static_cast<char32_t>(cell.chars[index]);
  });
  return utf8(points);
}

std::string EmulatedTerminal::line_with(std::string_view part) const {
  const std::string all = text();
  for (const std::string_view line : split(all, '\n')) {
    if (line.find(part) != std::string_view::npos) return std::string(line);
  }
  return {};
}

int EmulatedTerminal::coloured_letters() const {
  int count = 0;
  for_each_cell(emulator_.get(), [&](VTermPos /*at*/, const VTermScreenCell& cell) {
    count += VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) ? 0 : 1;
  });
  return count;
}

int EmulatedTerminal::coloured_backgrounds() const {
  int count = 0;
  for_each_cell(emulator_.get(), [&](VTermPos /*at*/, const VTermScreenCell& cell) {
    count += VTERM_COLOR_IS_DEFAULT_BG(&cell.bg) ? 0 : 1;
  });
  return count;
}

}  // namespace starlane::test
