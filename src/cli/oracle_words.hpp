#pragma once

#include <functional>
#include <vector>

#include "cli/output.hpp"
#include "core/referee.hpp"

// `roll` and `ask`, for the commands of those names and for the verbs of `play`.

namespace starlane::cli {

/// The flags that each heeds, apart from `--tables` and those of dice and output. Each may also be said in words:
/// `roll news advantage`, `roll 2d6 odds`, `roll skill d8 crew d10 helped`, `ask likely Is it guarded?`,
/// `ask risk chaotic`.
std::vector<Flag> roll_flags();
std::vector<Flag> ask_flags();

/// `words` is all that follows the verb. `bare` is the result, and `page` what a player sees.
Report roll_words(const Words& words, const Arguments& arguments, Referee& referee);
Report ask_words(const Words& words, const Arguments& arguments, Referee& referee);

/// A request that has been read and checked, so that it can be made many times.
struct Consultation {
  /// For `Format::bare` it may fill in nothing else.
  std::function<Report(Referee& referee, Format format)> answer;
  /// The 6 of `6x4d6`.
  int repeats = 1;
  /// Odds need no dice, and so have no seed.
  bool rolls = true;
  /// Whether the referee may be deaf, which is quicker.
  bool tells_nothing = false;
};

Consultation roll_consultation(const Words& words, Arguments arguments);
Consultation ask_consultation(const Words& words, const Arguments& arguments);

/// The whole of a command that consults the oracle.
void print_consultation(const Consultation& consultation, const Arguments& arguments);
Formats consultation_formats();

}  // namespace starlane::cli
