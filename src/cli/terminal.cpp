#include "cli/terminal.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "cli/arguments.hpp"

namespace starlane::cli {
namespace {

int descriptor_of(Stream stream) { return static_cast<int>(stream); }

void put_message(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

void put_labelled(std::string_view label, std::string_view colour, std::string_view message) {
  const std::string lead =
      screen_of(Stream::error).colour ? formatted("\x1b[{}m{}\x1b[0m", colour, label) : std::string(label);
  put_message(formatted("{} {}\n", lead, printable(message)));
}

}  // namespace

bool is_terminal(Stream stream) { return ::isatty(descriptor_of(stream)) != 0; }

Screen screen_of(Stream stream) {
  if (!is_terminal(stream)) return {};
  constexpr int narrowest = 30;
  Screen screen;
  winsize size{};
  if (::ioctl(descriptor_of(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
    screen.width = std::max<int>(size.ws_col, narrowest);
  screen.colour = !environment("NO_COLOR") && environment("TERM") != "dumb";
  return screen;
}

void say(std::string_view message) { put_message(printable(message) + '\n'); }

void warn(const std::string& message) { put_labelled("starlane: warning:", "33", message); }

void complain(std::string_view message) { put_labelled("starlane:", "1;31", message); }

std::optional<std::string> ask_terminal(std::string_view prompt) {
  const int terminal = ::open("/dev/tty", O_RDWR | O_CLOEXEC);
  if (terminal < 0) return std::nullopt;
  const std::string shown = printable(prompt);
  std::optional<std::string> answer;
  if (::write(terminal, shown.data(), shown.size()) >= 0) {
    std::string line;
    char letter = '\0';
    while (::read(terminal, &letter, 1) == 1 && letter != '\n') line += letter;
    if (letter == '\n') answer = trimmed(line);
  }
  ::close(terminal);
  return answer;
}

Progress::~Progress() {
  if (shown_) put_message("\r\x1b[K");
}

void Progress::update(std::int64_t done, std::int64_t total) {
  const auto now = std::chrono::steady_clock::now();
  if (now < next_) return;
  next_ = now + std::chrono::milliseconds(100);
  if (!is_terminal(Stream::error)) return;
  constexpr std::int64_t cells = 20;
  std::string bar;
  for (std::int64_t cell = 0; cell < cells; ++cell) bar += cell * total < done * cells ? "█" : "░";
  put_message(formatted("\r{} {} {} of {}\x1b[K", printable(label_), bar, with_thousands(done), with_thousands(total)));
  shown_ = true;
}

}  // namespace starlane::cli
