#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <clocale>
#include <csignal>
#include <cstdlib>
#include <cwchar>
#include <utility>

#include "cli/play/display.hpp"
#include "cli/terminal.hpp"

// Without NCURSES_NOMACROS, words such as `erase` and `move` would be macros.
#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>

namespace starlane::cli {
namespace {

constexpr std::array ending_signals{SIGINT, SIGHUP, SIGQUIT, SIGTERM, SIGABRT, SIGSEGV,
                                    SIGBUS, SIGFPE, SIGALRM, SIGUSR1, SIGUSR2};

/// What a signal handler needs to put the terminal back, since it may not call ncurses.
struct Rescue {
  termios modes{};
  std::string sequence;
  std::array<struct sigaction, ending_signals.size()> earlier_actions{};
  volatile std::sig_atomic_t is_interrupted = 0;
} rescue;

void restore_earlier_actions() {
  for (std::size_t index = 0; index < ending_signals.size(); ++index)
    sigaction(ending_signals[index], &rescue.earlier_actions[index], nullptr);
}

/// A first Ctrl-C lets the command in hand finish. Any other signal gets its earlier action, on a restored terminal.
void on_ending_signal(int signal) {
  if (signal == SIGINT && rescue.is_interrupted == 0) {
    rescue.is_interrupted = 1;
    return;
  }
  // After Ctrl-Z the terminal belongs to the shell, and has been put back already.
  if (::tcgetpgrp(STDOUT_FILENO) == ::getpgrp()) {
    [[maybe_unused]] const auto written = ::write(STDOUT_FILENO, rescue.sequence.data(), rescue.sequence.size());
    ::tcsetattr(STDIN_FILENO, TCSANOW, &rescue.modes);
  }
  restore_earlier_actions();
  std::raise(signal);
}

void catch_ending_signals() {
  struct sigaction action{};
  action.sa_handler = on_ending_signal;
  action.sa_flags = SA_RESTART;
  for (std::size_t index = 0; index < ending_signals.size(); ++index) {
    sigaction(ending_signals[index], nullptr, &rescue.earlier_actions[index]);
    if (rescue.earlier_actions[index].sa_handler != SIG_IGN) sigaction(ending_signals[index], &action, nullptr);
  }
}

std::string capability(const char* name) {
  const char* sequence = tigetstr(name);
  return sequence != nullptr ? sequence : "";
}

/// One of the eight basic colours, and one of 256 that is as easy to read on white as on black.
struct Ink {
  short basic;
  short of_256;
};

constexpr int toned_inks = 4;
/// Those of the tones from `accent` on, and then those of the hues.
constexpr std::array<Ink, 10> inks{{{COLOR_CYAN, 31},
                                    {COLOR_GREEN, 28},
                                    {COLOR_RED, 167},
                                    {COLOR_YELLOW, 166},
                                    {COLOR_BLUE, 33},
                                    {COLOR_MAGENTA, 163},
                                    {COLOR_GREEN, 64},
                                    {COLOR_YELLOW, 136},
                                    {COLOR_CYAN, 30},
                                    {COLOR_RED, 98}}};

Key named_key(wint_t code) {
  switch (code) {
    case KEY_UP: return keys::up;
    case KEY_DOWN: return keys::down;
    case KEY_LEFT: return keys::left;
    case KEY_RIGHT: return keys::right;
    case KEY_PPAGE: return keys::page_up;
    case KEY_NPAGE: return keys::page_down;
    case KEY_HOME: return keys::home;
    case KEY_END: return keys::end;
    case KEY_DC: return keys::erase;
    case KEY_BTAB: return keys::back_tab;
    case KEY_BACKSPACE: return keys::backspace;
    case KEY_ENTER: return keys::enter;
    default: return keys::redraw;
  }
}

class CursesDisplay : public Display {
 public:
  explicit CursesDisplay(SCREEN* terminal) : terminal_(terminal) {
    cbreak();
    noecho();
    keypad(stdscr, true);
    nodelay(stdscr, true);
    constexpr int escape_delay_ms = 25;
    if (!environment("ESCDELAY")) set_escdelay(escape_delay_ms);
    has_colour_ = !environment("NO_COLOR") && has_colors() && start_color() == OK && use_default_colors() == OK;
    for (std::size_t index = 0; has_colour_ && index < inks.size(); ++index)
      init_pair(static_cast<short>(index + 1), COLORS == 256 ? inks[index].of_256 : inks[index].basic, -1);
  }
  CursesDisplay(const CursesDisplay&) = delete;
  CursesDisplay& operator=(const CursesDisplay&) = delete;
  ~CursesDisplay() override {
    endwin();
    restore_earlier_actions();
    delscreen(terminal_);
  }

  ScreenSize size() const override { return {getmaxx(stdscr), getmaxy(stdscr)}; }

  void show(const Frame& frame) override {
    const auto& rows = frame.cells.rows();
    if (std::exchange(shown_size_, size()) != size()) shown_.clear();
    for (int line = 0; line < std::min<int>(size().height, std::ssize(rows)); ++line) {
      if (line >= std::ssize(shown_) || shown_[line] != rows[line]) paint_line(line, rows[line]);
    }
    shown_ = rows;
    curs_set(frame.caret ? 1 : 0);
    if (frame.caret) wmove(stdscr, frame.caret->second, frame.caret->first);
    wrefresh(stdscr);
  }

  Key read_key() override {
    // These are held back except while waiting, so that none can slip in between the last look and the wait.
    sigset_t held;
    sigset_t before;
    sigemptyset(&held);
    for (const int signal : {SIGINT, SIGWINCH, SIGTSTP}) sigaddset(&held, signal);
    sigprocmask(SIG_BLOCK, &held, &before);
    const Key key = wait_for_key(before);
    sigprocmask(SIG_SETMASK, &before, nullptr);
    if (key != keys::control('l')) return key;
    clearok(curscr, true);
    return keys::redraw;
  }

 private:
  static Key wait_for_key(const sigset_t& mask) {
    for (bool was_ready = false; rescue.is_interrupted == 0;) {
      wint_t code = 0;
      const int kind = wget_wch(stdscr, &code);
      if (kind == KEY_CODE_YES) return named_key(code);
      if (kind == OK) return typed_key(code);
      // A terminal that is ready and gives nothing has either sent bytes that are not text, or closed.
      termios modes{};
      if (was_ready && ::tcgetattr(STDIN_FILENO, &modes) != 0) break;
      fd_set input;
      FD_ZERO(&input);
      FD_SET(STDIN_FILENO, &input);
      was_ready = ::pselect(STDIN_FILENO + 1, &input, nullptr, nullptr, nullptr, &mask) > 0 || errno != EINTR;
    }
    return keys::leave;
  }

  /// The letters of a key sequence that ncurses does not know must not be taken for keys.
  static Key typed_key(wint_t code) {
    if (code == '\r') return keys::enter;
    if (code == '\b') return keys::backspace;
    if (code != keys::escape) return code;
    const int kind = wget_wch(stdscr, &code);
    if (kind == OK && (code == '[' || code == 'O')) {
      while (wget_wch(stdscr, &code) == OK && code < '@') {
      }
      return keys::redraw;
    }
    if (kind == OK) unget_wch(static_cast<wchar_t>(code));
    if (kind == KEY_CODE_YES) ungetch(static_cast<int>(code));
    return keys::escape;
  }

  attr_t attributes_of(render::CellStyle style) const {
    if (style.is_selected) return A_REVERSE;
    const bool is_alarm = style.tone == Tone::bad || style.tone == Tone::warning;
    if (style.tone == Tone::strong || style.tone == Tone::accent || (is_alarm && !has_colour_)) return A_BOLD;
    return style.tone == Tone::faint ? A_DIM : A_NORMAL;
  }

  short pair_of(render::CellStyle style) const {
    constexpr int hues = std::ssize(inks) - toned_inks;
    if (!has_colour_) return 0;
    if (style.hue > 0) return static_cast<short>(toned_inks + 1 + ((style.hue - 1) % hues));
    return static_cast<short>(std::max(static_cast<int>(style.tone) - static_cast<int>(Tone::accent) + 1, 0));
  }

  void paint_line(int line, const std::vector<render::CharCell>& cells) const {
    std::vector<cchar_t> painted;
    painted.reserve(cells.size());
    for (std::size_t column = 0; column < cells.size(); ++column) {
      const render::CharCell& cell = cells[column];
      if (cell.is_right_half()) continue;
      std::array<wchar_t, 5> text{};
      std::ranges::copy(cell.points, text.begin());
      const int width = column + 1 < cells.size() && cells[column + 1].is_right_half() ? 2 : 1;
      // Where the C library measures a character differently, the rest of the line would be out of step.
      const bool is_doubtful = text[0] > '~' && ::wcwidth(text[0]) != width;
      if (is_doubtful) text = {L'?'};
      cchar_t character{};
      setcchar(&character, text.data(), attributes_of(cell.style), pair_of(cell.style), nullptr);
      painted.push_back(character);
      if (is_doubtful && width > 1) painted.push_back(character);
    }
    wmove(stdscr, line, 0);
    wclrtoeol(stdscr);
    wadd_wchnstr(stdscr, painted.data(), static_cast<int>(painted.size()));
  }

  SCREEN* terminal_;
  bool has_colour_ = false;
  ScreenSize shown_size_;
  std::vector<std::vector<render::CharCell>> shown_;
};

/// Reads the terminal's description without touching the terminal.
bool can_address_the_cursor();

}  // namespace
}  // namespace starlane::cli

// This header makes a macro of each capability, such as `lines`, so it comes after all other code that it can.
#include <term.h>

namespace starlane::cli {
namespace {

bool can_address_the_cursor() {
  int status = 0;
  if (setupterm(nullptr, STDOUT_FILENO, &status) != OK) return false;
  const bool can = !capability("cup").empty();
  del_curterm(cur_term);
  return can;
}

}  // namespace

std::unique_ptr<Display> Display::open() {
  winsize size{};
  if (!is_terminal(Stream::input) || !is_terminal(Stream::output) || ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 ||
      !ScreenSize{size.ws_col, size.ws_row}.is_large_enough())
    return nullptr;
  // All our text is UTF-8.
  std::setlocale(LC_CTYPE, "");
  if (MB_CUR_MAX == 1) std::setlocale(LC_CTYPE, "C.UTF-8");
  // Stale values of LINES and COLUMNS must not overrule the real size.
  use_tioctl(true);
  if (MB_CUR_MAX == 1 || !can_address_the_cursor() || ::tcgetattr(STDIN_FILENO, &rescue.modes) != 0) return nullptr;
  catch_ending_signals();
  SCREEN* terminal = newterm(nullptr, stdout, stdin);
  if (terminal == nullptr) {
    restore_earlier_actions();
    return nullptr;
  }
  rescue.sequence = capability("sgr0") + capability("cnorm") + capability("rmkx") + capability("rmcup");
  return std::make_unique<CursesDisplay>(terminal);
}

}  // namespace starlane::cli
