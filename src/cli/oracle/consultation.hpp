#pragma once

#include <functional>
#include <vector>

#include "cli/rolling.hpp"
#include "oracle/rulebook.hpp"

// `roll` and `ask`, for the commands of those names and for the verbs of `play`.

namespace starlane::cli {

/// The flags that each heeds, apart from `--tables` and those of dice and output. Each may also be said in words:
/// `roll news advantage`, `roll 2d6 odds`, `roll skill d8 crew d10 helped`, `ask likely Is it guarded?`,
/// `ask risk chaotic`.
std::vector<Flag> roll_flags();
std::vector<Flag> ask_flags();
Flag odds_flag();

/// A request that has been read and checked, so that it can be made many times.
struct Consultation {
  /// For `Format::bare` it may fill in nothing else.
  std::function<Report(Referee& referee, Format format)> answer;
  Repetition repetition = {};
  /// Odds need no dice, and so have no seed.
  bool rolls = true;
};

/// `words` is all that follows the verb. `held` has a campaign's tables, which come before the player's folders.
Consultation roll_consultation(const Words& words, Arguments arguments, const Rulebook& held = {});
Consultation ask_consultation(const Words& words, const Arguments& arguments, const Rulebook& held = {});

/// One report for all its rolls, as a campaign journals it: `bare` is the result, and `page` what a player sees.
Report consult(const Consultation& consultation, Referee& referee);

/// The whole of a command that consults the oracle.
void print_consultation(const Consultation& consultation, const Arguments& arguments);
Formats consultation_formats();

}  // namespace starlane::cli
