#pragma once

#include <memory>
#include <optional>
#include <string>

#include "cli/play/completion.hpp"

namespace starlane::cli {

/// Reads lines from the terminal with editing, history and completion. See line_editors/.
class LineEditor {
 public:
  explicit LineEditor(const Completer& completer);
  LineEditor(const LineEditor&) = delete;
  LineEditor& operator=(const LineEditor&) = delete;
  ~LineEditor();

  /// Returns nothing after Ctrl-D or Ctrl-C.
  std::optional<std::string> read(const std::string& prompt);
  void remember(const std::string& line);

  struct State;

 private:
  std::unique_ptr<State> state_;
};

}  // namespace starlane::cli
