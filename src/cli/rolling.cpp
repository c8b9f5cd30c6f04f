#include "cli/rolling.hpp"

#include "cli/terminal.hpp"

namespace starlane::cli {

Flag repeat_flag() { return {.name = "repeat", .value = "N", .help = "Roll N times", .letter = 'n'}; }

void print_rolls(const Arguments& arguments, const Roll& roll, const Formats& formats, Repetition repetition) {
  constexpr int most_repeats = 1'000'000'000;
  const std::int64_t times = std::int64_t{repetition.each} * arguments.number("repeat", 1, most_repeats).value_or(1);
  if (times > most_repeats)
    throw BadInput(formatted("a roll can be repeated at most {} times", with_thousands(most_repeats)));
  Output output(arguments, formats);
  CommandReferee referee(arguments, !repetition.tells_nothing);
  Progress progress("Rolling");
  for (std::int64_t time = 0; time < times; ++time) {
    Report report = roll(referee, output.format());
    referee.annotate(report, output.format());
    output.emit(report);
    if (output.is_terminal()) {
      output.flush();
    } else if (time % 256 == 0) {
      progress.update(time, times);
    }
  }
  output.finish();
  referee.finish();
}

}  // namespace starlane::cli
