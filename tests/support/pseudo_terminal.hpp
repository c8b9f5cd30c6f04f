#pragma once

#include <string>
#include <string_view>

#include "support/shell.hpp"

namespace starlane::test {

/// A command running on a real pseudo-terminal of 80 columns, in a shell's folder.
class PseudoTerminal {
 public:
  PseudoTerminal(const Shell& shell, const std::string& command);
  PseudoTerminal(const PseudoTerminal&) = delete;
  PseudoTerminal& operator=(const PseudoTerminal&) = delete;
  ~PseudoTerminal();

  void type(std::string_view keys) const;
  /// What is shown up to and including `text`, without carriage returns. Throws if the command ends first.
  std::string expect(std::string_view text);
  /// Waits for the command to end. `out` is the rest of what it showed.
  Ran finish();

 private:
  bool read_more();

  int master_ = -1;
  int child_ = 0;
  std::string unseen_;
};

}  // namespace starlane::test
