#include "cli/oracle/prepared_roll.hpp"

#include "cli/oracle/dice_report.hpp"
#include "cli/oracle/table_report.hpp"
#include "oracle/library.hpp"
#include "oracle/table_file.hpp"

namespace starlane::cli {
namespace {

void warn_of_target_in_label(const std::string& label) {
  const Words words = words_of(lower_case(label));
  if (words.size() < 2 || !has_word({"vs", "vs."}, words[words.size() - 2]) || !parse_integer(words.back())) return;
  warn(formatted("'vs {}' is read as part of the label; to make it the target, put it before the #", words.back()));
}

PreparedRoll prepare_dice(TypedDice typed, const RollRequest& request) {
  Dice& dice = typed.dice;
  for (const std::string& warning : dice_warnings(dice)) warn(warning);
  if (!typed.target) warn_of_target_in_label(dice.label);
  const RollTerms terms = request.terms;
  std::string text = to_string(dice);
  if (terms.mode != RollMode::none)
    text = formatted("{{{0},{0}}}k{1}1", text, terms.mode == RollMode::advantage ? 'h' : 'l');
  if (terms.modifier != 0) text += formatted("{:+}", terms.modifier);
  if (terms.mode != RollMode::none || terms.modifier != 0) dice.root = parse_dice(text).root;

  if (request.gives_odds) {
    return {.answer = [typed](Referee& /*referee*/, Format format) { return dice_odds_report(typed, format); },
            .rolls = false};
  }
  return {.answer = [typed](Referee& referee, Format format) { return dice_report(typed, referee, format); },
          .repetition = {.each = dice.repeats, .tells_nothing = true}};
}

PreparedRoll prepare_table_odds(Table table, RollTerms terms) {
  return {.answer = [terms, table = std::move(table)](
                        Referee& /*referee*/, Format format) { return table_odds_report(table, terms, format); },
          .rolls = false};
}

PreparedRoll prepare_table(ReadyTable ready, const RollRequest& request) {
  const RollTerms terms = request.terms;
  if (request.for_players && ready.table->name == "oracle/job") {
    // A job's twist is for the GM alone.
    Table jobs = *ready.table;
    for (TableRow& row : jobs.rows) row.columns.erase("twist");
    ready.table = std::make_shared<Table>(std::move(jobs));
  }
  if (request.gives_odds) return prepare_table_odds(*ready.table, terms);
  const auto deck =
      request.unique_results ? std::make_shared<Deck>(*ready.table, terms, *request.unique_results) : nullptr;
  if (deck && std::cmp_less(deck->size(), *request.unique_results)) {
    throw BadInput(formatted("{} has only {}, so --unique cannot draw {}", ready.table->name,
                             counted(static_cast<std::int64_t>(deck->size()), "different result"),
                             *request.unique_results));
  }
  return {.answer = [terms, deck, map = request.map, ready = std::move(ready)](Referee& referee, Format format) {
    return table_roll_report(ready, terms, referee, format, deck.get(), map);
  }};
}

/// Whether something that starts like dice, and is not, may yet be a table or a file: "5e-loot", "./2d6.md".
bool may_name_a_table(const std::string& typed, const TableSearch& search) {
  if ((!search.is_restricted && file_and_table(typed)) || is_table_extension(extension_of(split(typed, '#').front())))
    return true;
  if (typed.starts_with('.') || typed.starts_with('/')) return typed.find('/') != std::string::npos;
  if (typed.find_first_of("+*!<>=(){}%") != std::string::npos || typed.ends_with('-')) return false;
  return TableLibrary(table_folders(search)).find(typed) != nullptr;
}

Table table_to_ask(const AskRequest& request, const Rulebook& rulebook) {
  if (request.risk) return risk_table(*request.risk, rulebook);
  if (request.chance) return chance_table(*request.chance);
  return request.as_in_oddspace ? oddspace_question_table(request.likelihood, rulebook)
                                : question_table(request.likelihood, rulebook);
}

std::string level_asked(const AskRequest& request) {
  if (request.chance) return formatted("{}%", *request.chance);
  return std::string(request.risk ? id_of(*request.risk) : id_of(request.likelihood));
}

Tone answer_tone(const Table& table, const TableRow& row, const AskRequest& request) {
  if (!request.risk) return is_yes(row) ? Tone::good : Tone::bad;
  if (row.id == table.worst_first.front()) return Tone::bad;
  return row.id == table.worst_first.back() ? Tone::good : Tone::warning;
}

/// Adds the chance of a yes, or of each risk, to `data`, and returns it in words.
std::string add_ask_chances(const Table& table, const AskRequest& request, Node& data) {
  if (!request.risk) {
    const double chance = chance_of_yes(table);
    data.add("chance_of_yes", chance_node(chance));
    return percent(chance) + " chance of a yes";
  }
  const RowOdds odds = odds_of_rows(table);
  Node chances = Node::map();
  Words parts;
  for (std::size_t index = 0; index < table.rows.size(); ++index) {
    chances.set(table.rows[index].id, chance_node(odds.rows[index]));
    parts.push_back(percent(odds.rows[index]) + " " + table.rows[index].id);
  }
  data.add("chances", std::move(chances));
  return joined(parts, ", ");
}

Report ask_report(const ReadyTable& ready, const AskRequest& request, Referee& referee, Format format) {
  const int total = roll_total(*ready.table, referee);
  const TableRow& row = look_up_row(*ready.table, total, referee);
  Report report{.bare = expand_row(*ready.table, row, ready.rulebook, referee)};
  if (format == Format::bare) return report;

  const std::string level = level_asked(request);
  if (!request.question.empty()) report.data.add("asked", request.question);
  report.data.add(request.risk ? "risk" : "likelihood", level).add("die", ready.table->dice).add("roll", total);
  report.data.add("answer", report.bare);
  if (!request.risk) report.data.add("is_yes", is_yes(row));
  const std::string chances = add_ask_chances(*ready.table, request, report.data);

  if (!request.question.empty()) report.page.line({request.question, Tone::accent});
  report.page.line_of({{capitalised(report.bare), answer_tone(*ready.table, row, request)},
                       {formatted("  ({}{}: {}; {})", request.chance ? "" : replaced(level, "-", " ") + ", ",
                                  ready.table->dice, total, chances),
                        Tone::faint}});
  return report;
}

/// "9 vs 8, success by 1", from the data of a roll that has a target.
std::string total_against_target(const Node& roll) {
  const std::int64_t total = roll["total"].as_integer(-max_total, max_total);
  const int target = roll["target"].as_int();
  return formatted("{} vs {}, {}", total, target, outcome_in_words(total - target));
}

}  // namespace

PreparedRoll prepare_roll(const RollRequest& request, const TableSearch& search, const Rulebook& held) {
  if (request.skill) {
    ReadyTable ready = ready_table(search, std::string(skill_table_name), held);
    ready.table = std::make_shared<Table>(with_dice(*ready.table, skill_dice(*request.skill)));
    return prepare_table(std::move(ready), request);
  }
  const std::string& typed = request.subject;
  if (typed.empty()) throw BadInput("say what to roll: dice such as 2d6, a table, or a file");
  if (looks_like_dice(typed) && (find_dice(typed) || !may_name_a_table(typed, search))) {
    if (request.unique_results) throw BadInput("--unique draws from a table, and these are dice");
    if (request.map && !request.is_map_implied)
      throw BadInput("--at gives a table the names on a map, and these are dice");
    return prepare_dice(parse_typed_dice(typed), request);
  }
  return prepare_table(ready_table(search, typed, held), request);
}

PreparedRoll prepare_roll(const AskRequest& request, const TableSearch& search, const Rulebook& held) {
  const Rulebook rulebook = rulebook_of(search, held);
  const ReadyTable ready{std::make_shared<Table>(table_to_ask(request, rulebook)), rulebook};
  if (request.gives_odds) return prepare_table_odds(*ready.table, {});
  return {.answer = [ready, request](Referee& referee, Format format) {
    return ask_report(ready, request, referee, format);
  }};
}

Report roll_for_journal(const PreparedRoll& roll, Referee& referee) {
  constexpr int most_in_one_report = 100;
  if (roll.repetition.each == 1) return roll.answer(referee, Format::text);
  if (roll.repetition.each > most_in_one_report) {
    throw BadInput(formatted("in a game, a roll can be repeated at most {} times", most_in_one_report));
  }
  Report all;
  Node rolls = Node::list();
  Words results;
  for (int time = 0; time < roll.repetition.each; ++time) {
    Report one = roll.answer(referee, Format::text);
    rolls.push(std::move(one.data));
    all.page.append(one.page);
    results.push_back(std::move(one.bare));
  }
  all.data.add("rolls", std::move(rolls));
  all.bare = joined(results, ", ");
  return all;
}

std::string journal_text(const Report& rolled) {
  const Node* repeated = rolled.data.find("rolls");
  Words outcomes;
  for (const Node& roll : repeated != nullptr ? repeated->children() : std::span(&rolled.data, 1)) {
    if (roll.find("margin") != nullptr) outcomes.push_back(total_against_target(roll));
  }
  if (!outcomes.empty()) return joined(outcomes, "; ");
  const Node* columns = rolled.data.find("figures");
  if (columns == nullptr) return rolled.bare;
  Words cells;
  for (const Node& cell : columns->children()) {
    const std::string text = cell.is_scalar() ? cell.as_text() : to_yaml_line(cell);
    cells.push_back(formatted("{}: {}", replaced(cell.key(), "_", " "), text));
  }
  return formatted("{} ({})", rolled.bare, joined(cells, "; "));
}

Report odds_report(const PreparedRoll& roll, const RollOptions& options, Format format) {
  if (options.dice.real_dice || options.repeats)
    throw BadInput("--odds rolls nothing, so it cannot go with --dice or -n");
  SeededReferee unused{Seed("")};
  return roll.answer(unused, format);
}

void print_roll(const PreparedRoll& roll, const RollOptions& options) {
  if (roll.rolls) return print_rolls(options, roll.answer, sheet_formats(), roll.repetition);
  Output output(options.output, sheet_formats());
  output.finish_with(odds_report(roll, options, output.format()));
}

}  // namespace starlane::cli
