#include "cli/oracle/consultation.hpp"

namespace starlane::cli {

Report consult(const Consultation& consultation, Referee& referee) {
  constexpr int most_in_one_report = 100;
  if (consultation.repetition.each == 1) return consultation.answer(referee, Format::text);
  if (consultation.repetition.each > most_in_one_report) {
    throw BadInput(formatted("in a game, a roll can be repeated at most {} times", most_in_one_report));
  }
  Report all;
  Node rolls = Node::list();
  Words results;
  for (int time = 0; time < consultation.repetition.each; ++time) {
    Report one = consultation.answer(referee, Format::text);
    rolls.push(std::move(one.data));
    all.page.append(one.page);
    results.push_back(std::move(one.bare));
  }
  all.data.add("rolls", std::move(rolls));
  all.bare = joined(results, ", ");
  return all;
}

Flag odds_flag() {
  return {.name = "odds", .help = "Give the exact chances instead of rolling; only they can be CSV or TSV"};
}

Formats consultation_formats() {
  return {
      .offered = {Format::text, Format::yaml, Format::json, Format::markdown, Format::csv, Format::tsv, Format::bare}};
}

void print_consultation(const Consultation& consultation, const Arguments& arguments) {
  if (!consultation.rolls) {
    if (arguments.has("dice") || arguments.has("repeat"))
      throw BadInput("--odds rolls nothing, so it cannot go with --dice or -n");
    Output output(arguments, consultation_formats());
    SeededReferee unused{Seed("")};
    output.emit(consultation.answer(unused, output.format()));
    output.finish();
    return;
  }
  print_rolls(arguments, consultation.answer,
              {.offered = {Format::text, Format::yaml, Format::json, Format::markdown, Format::bare}},
              consultation.repetition);
}

}  // namespace starlane::cli
