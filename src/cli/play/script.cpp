#include <cstdio>

#include "cli/play/desk.hpp"
#include "cli/play/prompt.hpp"
#include "cli/play/typed_line.hpp"

namespace starlane::cli {
namespace {

/// A line at a time, because the writer may be waiting for the reply to the last one.
std::optional<std::string> next_script_line() {
  constexpr std::size_t longest_line = 65'536;
  std::string line;
  for (int letter = std::getchar(); letter != '\n'; letter = std::getchar()) {
    if (letter == EOF) return line.empty() ? std::nullopt : std::optional(line);
    if (line.size() == longest_line) throw BadInput("a line is longer than the limit of 64 KB");
    line += static_cast<char>(letter);
  }
  return line;
}

/// Says whether the script goes on.
bool run_script_line(Desk& desk, const Arguments& line, const Arguments& process, Output& shared) {
  if (line.operands.empty()) return true;
  if (line.operands == Words{"quit"}) return false;
  if (directs_its_output(line)) {
    Output own(line, formats_of(line.operands));
    desk.carry_out(with_defaults(line, process), own);
    own.finish();
  } else {
    desk.carry_out(with_defaults(line, process), shared);
    shared.flush();
  }
  return true;
}

}  // namespace

void run_script(const Command& play, const Arguments& arguments) {
  Desk desk(arguments, Desk::Mode::script);
  Output output(arguments, formats_of({}));
  int number = 1;
  try {
    for (auto line = next_script_line(); line; ++number, line = next_script_line()) {
      const std::string typed = number == 1 ? replaced(*line, "\uFEFF", "") : *line;
      if (!run_script_line(desk, parse_typed_line(play, typed), arguments, output)) break;
    }
  } catch (const Error& error) {
    throw Error(error.status(), at_place({"standard input", number}, error.what()));
  }
  // With no commands at all, a missing or damaged save should still be an error.
  if (number == 1) desk.open();
  output.finish();
  desk.finish();
}

}  // namespace starlane::cli
