#pragma once

#include <string>
#include <string_view>

#include "support/shell.hpp"

namespace starlane::test {

/// A command running on a real pseudo-terminal, in a shell's folder.
class PseudoTerminal {
 public:
  PseudoTerminal(const Shell& shell, const std::string& command, int width = 80, int height = 50);
  PseudoTerminal(const PseudoTerminal&) = delete;
  PseudoTerminal& operator=(const PseudoTerminal&) = delete;
  ~PseudoTerminal();

  void type(std::string_view keys) const;
  /// What is shown up to and including `text`, without carriage returns. Throws if the command ends first.
  std::string expect(std::string_view text);
  /// Waits for the command to end. `out` is the rest of what it showed.
  Ran finish();

  /// The next bytes that the command writes, as they are. Empty once it has ended.
  std::string read_bytes() const;
  void resize(int width, int height) const;
  /// Signals the foreground job.
  void send_signal(int signal) const;
  /// Whether the terminal echoes and reads whole lines, as it does at first.
  bool reads_lines() const;

 private:
  bool read_more();

  int master_ = -1;
  int child_ = 0;
  std::string unseen_;
};

}  // namespace starlane::test
