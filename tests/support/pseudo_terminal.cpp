#include "support/pseudo_terminal.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <stdexcept>

namespace starlane::test {

PseudoTerminal::PseudoTerminal(const Shell& shell, const std::string& command, int width, int height)
    : master_(::posix_openpt(O_RDWR | O_NOCTTY)) {
  if (master_ < 0 || ::grantpt(master_) != 0 || ::unlockpt(master_) != 0)
    throw std::runtime_error("no pseudo-terminal");
  const std::string script = shell.script_for("export TERM=xterm LC_ALL=C.UTF-8\n" + command);
  // Opened before the fork, so that the master never sees a terminal that nobody holds yet.
  const int terminal = ::open(::ptsname(master_), O_RDWR | O_NOCTTY);
  resize(width, height);
  child_ = ::fork();
  if (child_ == 0) {
    ::setsid();
    ::ioctl(terminal, TIOCSCTTY, 0);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) ::dup2(terminal, stream);
    ::close(terminal);
    ::close(master_);
    for (const int signal : {SIGINT, SIGHUP, SIGQUIT, SIGTSTP}) std::signal(signal, SIG_DFL);
    ::execl("/bin/sh", "sh", "-c", script.c_str(), nullptr);
    ::_exit(127);
  }
  ::close(terminal);
}

PseudoTerminal::~PseudoTerminal() {
  ::close(master_);
  if (child_ <= 0) return;
  ::kill(child_, SIGKILL);
  ::waitpid(child_, nullptr, 0);
}

void PseudoTerminal::type(std::string_view keys) const {
  // libedit shows its prompt just before it starts to read, and these two keys are lost if they come in between.
  if (keys == "\x03" || keys == "\x04") ::poll(nullptr, 0, 1000);
  if (::write(master_, keys.data(), keys.size()) < 0) throw std::runtime_error("the terminal has closed");
}

std::string PseudoTerminal::expect(std::string_view text) {
  while (unseen_.find(text) == std::string::npos) {
    if (!read_more()) throw std::runtime_error(formatted("ended before showing '{}', after:\n{}", text, unseen_));
  }
  const std::size_t end = unseen_.find(text) + text.size();
  std::string seen = unseen_.substr(0, end);
  unseen_.erase(0, end);
  return seen;
}

Ran PseudoTerminal::finish() {
  while (read_more()) {
  }
  int status = 0;
  ::waitpid(std::exchange(child_, 0), &status, 0);
  return {exit_status_of(status), std::exchange(unseen_, {}), {}};
}

void PseudoTerminal::resize(int width, int height) const {
  const winsize size{.ws_row = static_cast<unsigned short>(height), .ws_col = static_cast<unsigned short>(width)};
  ::ioctl(master_, TIOCSWINSZ, &size);
}

void PseudoTerminal::send_signal(int signal) const {
  const pid_t job = ::tcgetpgrp(master_);
  if (job <= 0) throw std::runtime_error("the terminal has no foreground job");
  ::kill(-job, signal);
}

bool PseudoTerminal::reads_lines() const {
  termios modes{};
  return ::tcgetattr(master_, &modes) == 0 && (modes.c_lflag & ICANON) != 0 && (modes.c_lflag & ECHO) != 0;
}

bool PseudoTerminal::read_more() {
  const std::string bytes = read_bytes();
  unseen_ += replaced(bytes, "\r", "");
  return !bytes.empty();
}

std::string PseudoTerminal::read_bytes() const {
  // No measure of speed: it only turns a hang into a failure that shows the screen.
  constexpr int patience_ms = 120'000;
  pollfd waiting{.fd = master_, .events = POLLIN};
  if (::poll(&waiting, 1, patience_ms) == 0) throw std::runtime_error("the command hangs, after:\n" + unseen_);
  std::array<char, 4096> chunk{};
  const auto count = ::read(master_, chunk.data(), chunk.size());
  return {chunk.data(), count > 0 ? static_cast<std::size_t>(count) : 0};
}

}  // namespace starlane::test
