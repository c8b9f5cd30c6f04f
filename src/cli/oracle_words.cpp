#include "cli/oracle_words.hpp"

#include "cli/rolling.hpp"
#include "cli/terminal.hpp"

namespace starlane::cli {
namespace {

/// One report for all the rolls of `6x4d6`.
Report consult(const Consultation& consultation, Referee& referee) {
  constexpr int most_in_one_report = 100;
  if (consultation.repeats == 1) return consultation.answer(referee, Format::text);
  if (consultation.repeats > most_in_one_report) {
    throw BadInput(formatted("in a game, a roll can be repeated at most {} times", most_in_one_report));
  }
  Report all;
  Node rolls = Node::list();
  Words results;
  for (int time = 0; time < consultation.repeats; ++time) {
    Report one = consultation.answer(referee, Format::text);
    rolls.push(std::move(one.data));
    all.page.append(one.page);
    results.push_back(std::move(one.bare));
  }
  all.data.add("rolls", std::move(rolls));
  all.bare = joined(results, ", ");
  return all;
}

/// `print_rolls` with a referee who is told nothing, for a long run of bare totals.
void print_totals(const Consultation& consultation, const Arguments& arguments, int times) {
  Output output(arguments, consultation_formats());
  CommandReferee referee(arguments, false);
  Progress progress("Rolling");
  for (int time = 0; time < times; ++time) {
    output.emit(consultation.answer(referee, Format::bare));
    if (output.is_terminal()) {
      output.flush();
    } else if (time % 256 == 0) {
      progress.update(time, times);
    }
  }
  output.finish();
  referee.finish();
}

}  // namespace

Report roll_words(const Words& words, const Arguments& arguments, Referee& referee) {
  return consult(roll_consultation(words, arguments), referee);
}

Report ask_words(const Words& words, const Arguments& arguments, Referee& referee) {
  return consult(ask_consultation(words, arguments), referee);
}

Formats consultation_formats() {
  return {
      .offered = {Format::text, Format::yaml, Format::json, Format::markdown, Format::csv, Format::tsv, Format::bare}};
}

void print_consultation(const Consultation& consultation, const Arguments& arguments) {
  constexpr int most_rolls = 1'000'000'000;
  if (!consultation.rolls) {
    if (arguments.has("dice") || arguments.has("repeat"))
      throw BadInput("--odds rolls nothing, so it cannot go with --dice or -n");
    Output output(arguments, consultation_formats());
    SeededReferee unused{Seed("")};
    output.emit(consultation.answer(unused, output.format()));
    output.finish();
    return;
  }
  const std::int64_t times = std::int64_t{consultation.repeats} * arguments.number("repeat", 1, most_rolls).value_or(1);
  if (times > most_rolls)
    throw BadInput(formatted("a roll can be repeated at most {} times", with_thousands(most_rolls)));
  if (consultation.tells_nothing && arguments.has("quiet") && !arguments.has("explain")) {
    print_totals(consultation, arguments, static_cast<int>(times));
    return;
  }
  Arguments repeated = arguments;
  repeated.given["repeat"] = {std::to_string(times)};
  print_rolls(repeated, consultation.answer,
              {.offered = {Format::text, Format::yaml, Format::json, Format::markdown, Format::bare}});
}

}  // namespace starlane::cli
