#include "cli/terminal.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "core/files.hpp"
#include "core/unicode.hpp"

namespace starlane::cli {
namespace {

Capture* current_capture = nullptr;

int descriptor_of(Stream stream) { return static_cast<int>(stream); }

void put_message(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

void put_labelled(std::string_view label, std::string_view colour, std::string_view message) {
  const std::string lead =
      screen_of(Stream::error).colour ? formatted("\x1b[{}m{}\x1b[0m", colour, label) : std::string(label);
  put_message(formatted("{} {}\n", lead, printable(message)));
}

}  // namespace

Capture::Capture(std::size_t most_bytes) : most_bytes_(most_bytes) { current_capture = this; }

Capture::~Capture() { current_capture = nullptr; }

Capture* Capture::current() { return current_capture; }

void Capture::require_room(std::size_t bytes) const {
  if (printed.size() + bytes > most_bytes_)
    throw BadInput(formatted("the answer is longer than the limit of {} KB; ask for less",
                             with_thousands(static_cast<std::int64_t>(most_bytes_ / 1024))));
}

void Capture::write(std::string_view bytes) {
  require_room(bytes.size());
  printed += bytes;
}

std::optional<std::string> environment(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

bool is_terminal(Stream stream) { return current_capture == nullptr && ::isatty(descriptor_of(stream)) != 0; }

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

void show(std::string_view text) {
  if (current_capture == nullptr) return write_file("-", text);
  current_capture->is_json = false;
  current_capture->write(text);
}

void show(const Page& page) { show(to_text(page, screen_of(Stream::output))); }

void say(std::string_view message) {
  if (current_capture != nullptr) return current_capture->messages.push_back(printable(message));
  put_message(printable(message) + '\n');
}

void warn(const std::string& message) {
  if (current_capture != nullptr) return current_capture->messages.push_back(message);
  put_labelled("starlane: warning:", "33", message);
}

void complain(std::string_view message) { put_labelled("starlane:", "1;31", message); }

std::optional<std::string> ask_terminal(std::string_view prompt) {
  if (current_capture != nullptr) return current_capture->ask ? current_capture->ask(prompt) : std::nullopt;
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

std::optional<std::string> read_line(std::FILE* stream, std::size_t most_bytes) {
  std::string line;
  int letter = std::getc(stream);
  if (letter == EOF) return std::nullopt;
  for (; letter != '\n' && letter != EOF; letter = std::getc(stream)) {
    if (line.size() <= most_bytes) line += static_cast<char>(letter);
  }
  if (line.size() > most_bytes)
    throw BadInput(formatted("a line is longer than the limit of {} KB", most_bytes / 1024));
  return line.starts_with("\uFEFF") ? replaced(line, "\uFEFF", "") : line;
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
