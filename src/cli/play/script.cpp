#include "cli/play/command_chain.hpp"
#include "cli/play/play_command.hpp"
#include "core/input_files.hpp"

namespace starlane::cli {

void run_script(PlaySession& session, const PlayLineParser& parse, const OutputRequest& output) {
  Output shared(output, formats_of({}));
  bool has_quit = false;
  const auto run = [&](std::string_view text) {
    const PlayCommand command = parse(text);
    has_quit = command.words == Words{"quit"};
    if (has_quit || command.words.empty()) return !has_quit;
    forget_input_files();
    if (command.options.output.is_given()) {
      Output own(command.options.output, formats_of(command.words));
      run_play_command(session, command, FrontEnd::script, own);
      own.finish();
    } else {
      run_play_command(session, command, FrontEnd::script, shared);
      shared.flush();
    }
    return true;
  };
  int number = 1;
  try {
    for (auto line = read_line(stdin); line; ++number, line = read_line(stdin)) {
      for_each_command(session, *line, run);
      if (has_quit) break;
    }
  } catch (const Error& error) {
    throw Error(error.status(), at_location({"standard input", number}, error.what()));
  }
  // With no commands at all, a missing or damaged save should still be an error.
  if (number == 1) session.refresh();
  shared.finish();
}

}  // namespace starlane::cli
