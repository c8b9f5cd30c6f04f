#include "games/five_parsecs/book/lookup.hpp"

#include <algorithm>

#include "games/five_parsecs/book/dice.hpp"
#include "games/five_parsecs/book/entered_rows.hpp"
#include "games/five_parsecs/book/kept_rows.hpp"
#include "games/five_parsecs/effects/apply_effects.hpp"

namespace starlane::five_parsecs {
namespace {

constexpr std::string_view no_name = "unnamed";
/// The dice that are tried first at the quick pace. The question says so, and takes others in their place.
constexpr std::string_view usual_dice = "d100";

struct Lookup {
  BookTable table;
  /// The table's title, with whom or what the roll is for.
  std::string subject;
  int modifier = 0;
};

struct Rolled {
  /// What the result is called if the player gives it no name.
  std::string name;
  /// The start of the question that asks the player for the result.
  std::string lead;
  /// This is missing if the player rolled for themselves.
  std::optional<int> total = {};
  /// This is empty if the player's table file has no such row.
  EnteredRow row = {};
  std::optional<RowKey> range = {};
  /// What the player typed, if they have been asked already.
  std::optional<std::string> answer = {};
};

Rolled roll_with(RuleContext& context, const Lookup& lookup, std::string_view dice, const Table* table) {
  const std::string_view title = use_of(lookup.table).title;
  const std::string modifier = lookup.modifier == 0 ? "" : formatted("{:+}", lookup.modifier);
  if (dice == own_dice) {
    return {std::string(title),
            formatted("Roll {} in your book{}{}.", lookup.subject, modifier.empty() ? "" : ", at ", modifier)};
  }
  const int total = roll_expression(dice, lookup.subject, context.referee) + lookup.modifier;
  Rolled rolled{formatted("{} {}", title, total), formatted("Look up {} under {}.", total, title), total};
  const TableRow* row = table != nullptr ? table->row_at(total) : nullptr;
  // A modifier that takes the roll past what its dice can give leads to the row at that end.
  if (row == nullptr && table != nullptr && lookup.modifier != 0) {
    const RowKey span = totals_of(dice);
    const int nearest = std::clamp(total, span.least, span.most);
    row = table->row_at(nearest);
  }
  if (row != nullptr) rolled.row = read_entered_row(context, lookup.table, *table, *row, total);
  if (!rolled.row.text.empty()) rolled.range = RowKey{row->least, row->most};
  context.referee.tell("table_roll", "{}: {} on {}{}{}{}", lookup.subject, total, dice, modifier,
                       rolled.row.text.empty() ? "." : ": ", rolled.row.text);
  return rolled;
}

std::vector<Option> result_options(const State& state, BookTable table) {
  if (gives_a_number(table)) return {{"0", table == BookTable::time_frame ? "No limit" : "None"}};
  std::vector<Option> options;
  if (use_of(table).kind == ResultKind::detail) {
    options.push_back({std::string(no_name), "Go on without naming it"});
    if (table != BookTable::patron) return options;
    for (const Patron& patron : state.here().patrons) {
      if (std::ranges::count(options, key_for(patron.name), &Option::key) == 0)
        options.push_back({key_for(patron.name), patron.name});
    }
    return options;
  }
  options.push_back({std::string(no_effect), table == BookTable::flee_invasion ? "You get away" : "Nothing to record"});
  for (const std::string& id : words_of(use_of(table).likely))
    options.push_back({id, std::string(meaning_of(parse_enum<EffectKind>(id, "effect")))});
  return options;
}

/// Turns the key of an old Patron into their name. The roll's own name, such as `enemy-31`, is no name.
std::string named_by(const State& state, BookTable table, const Rolled& rolled, const std::string& answer) {
  if (use_of(table).kind != ResultKind::detail || gives_a_number(table)) return answer;
  if (answer == no_name || answer == key_for(rolled.name)) return {};
  for (const Option& option : result_options(state, table)) {
    if (option.key == answer) return option.label;
  }
  return answer;
}

std::string_view example_row(BookTable table) {
  if (table == BookTable::enemy) return "'1-5 Ants numbers=2d6 speed=4'. Add ', invasion-threat' if they are one";
  if (table == BookTable::time_frame) return "'1-5 2 turns', counting this one";
  if (table == BookTable::danger_pay) return "'1-5 2 credits'";
  if (mostly_gives_items(table)) return "'1-5 Rope' for an item, or '6: 2 credits'";
  return use_of(table).kind == ResultKind::detail ? "'1-5 NAME'" : "'1-5 WORDS, EFFECTS'";
}

std::string ask_row(RuleContext& context, BookTable table, const Rolled& rolled, bool asks_for_dice) {
  Question question{"row", "What came of it? The answer is kept.", result_options(context.state, table),
                    Question::Kind::text};
  if (!rolled.range)
    question.prompt = formatted("{} To keep the row, start with its range: {}.", rolled.lead, example_row(table));
  if (asks_for_dice) {
    question.prompt += formatted(" If it is not a {} table, give its dice instead.", usual_dice);
    for (const char* dice : {"d10", "d6", "2d6"}) question.options.push_back({dice, "Roll again with these dice"});
  }
  return std::string(trimmed(context.referee.ask_text(question)));
}

Rolled roll_on(RuleContext& context, BookTable which, std::string_view about, int modifier) {
  const std::string_view title = use_of(which).title;
  const Lookup lookup{which, about.empty() ? std::string(title) : formatted("{} for {}", title, about), modifier};
  if (const Table* table = entered_table(context.setting, full_name(which)))
    return roll_with(context, lookup, table->dice, table);
  std::string& dice = context.state.dice.tables[which];
  if (dice.empty() && context.state.is_quick()) {
    Rolled rolled = roll_with(context, lookup, usual_dice, nullptr);
    rolled.answer = ask_row(context, which, rolled, true);
    dice = lower_case(*rolled.answer);
    if (dice != own_dice && (dice.find('d') == std::string::npos || row_with_range(dice) || !is_dice(dice))) {
      dice = usual_dice;
      return rolled;
    }
  }
  return roll_with(context, lookup, dice_for(context, dice, title), nullptr);
}

/// The row that the player has kept for this roll, or at the quick pace the one that they now look up.
std::optional<Outcome> learned_outcome(RuleContext& context, BookTable table, const Rolled& rolled) {
  if (!rolled.total) return std::nullopt;
  if (const auto kept = kept_row_at(context.state, table, *rolled.total); kept && !rolled.answer) {
    context.referee.tell("kept_row", "Your row {} says '{}'.", to_string(kept->range), kept->text);
    return parse_row(table, kept->text);
  }
  if (!context.state.is_quick()) return std::nullopt;
  const std::string answer = rolled.answer ? *rolled.answer : ask_row(context, table, rolled, false);
  std::optional<KeptRow> row = row_with_range(answer);
  const bool is_in_its_range =
      rolled.range && rolled.range->least <= *rolled.total && *rolled.total <= rolled.range->most;
  if (!row && is_in_its_range) row = KeptRow{*rolled.range, answer};
  const std::string text = row ? row->text : named_by(context.state, table, rolled, answer);
  if (text.empty()) return Outcome{};
  Outcome outcome = parse_row(table, text);
  if (row) keep_row(context, table, *row, *rolled.total);
  return outcome;
}

Outcome ask_outcome(RuleContext& context, BookTable table, const Rolled& rolled) {
  if (auto learned = learned_outcome(context, table, rolled)) return std::move(*learned);
  const ResultKind kind = use_of(table).kind;
  static constexpr std::array hints{"What came of it?", "What did you get?", "What does it say?"};
  std::vector<Option> options = result_options(context.state, table);
  if (gives_a_number(table)) options = {{std::string(no_name), "Go on without naming it"}};
  const std::string answer = context.referee.ask_text(
      {kind == ResultKind::detail ? "detail" : "outcome",
       formatted("{}{}", rolled.row.text.empty() ? rolled.lead + " " : "", hints.at(static_cast<std::size_t>(kind))),
       std::move(options), Question::Kind::text});
  if (kind == ResultKind::detail)
    return parse_detail(named_by(context.state, table, rolled, std::string(trimmed(answer))));
  if (context.state.is_quick()) return parse_row(table, answer);
  return slug(answer) == no_effect ? Outcome{} : parse_outcome(answer);
}

Outcome entered_outcome(RuleContext& context, BookTable table, const Rolled& rolled) {
  const TableUse& use = use_of(table);
  const EnteredRow& row = rolled.row;
  Outcome outcome{.effects = row.effects, .is_complete = row.is_complete};
  if (use.kind == ResultKind::detail) {
    outcome.words = {(row.text.empty() ? rolled.name : row.text) + (table == BookTable::enemy ? row.details : "")};
    return outcome;
  }
  if (outcome.effects.empty() && !row.is_complete) outcome.effects = effects_spelt_in(row.text);
  const bool is_known = !outcome.effects.empty() || row.is_complete;
  if (use.kind == ResultKind::item) {
    if (!is_known) outcome.effects.push_back({EffectKind::item, row.text + row.details});
    return outcome;
  }
  // If a table has no effect columns at all, the player must say what the row does.
  if (!is_known && !use.likely.empty() && !carries_effects(context.setting, table))
    outcome = ask_outcome(context, table, rolled);
  outcome.row = row.text;
  return outcome;
}

std::optional<int> amount_among(RuleContext& context, const std::vector<Effect>& effects, EffectKind kind) {
  for (const Effect& effect : effects) {
    if (effect.kind == kind && !effect.value.empty()) return std::max(0, amount_of(context, effect));
  }
  return std::nullopt;
}

}  // namespace

std::string dice_for(RuleContext& context, std::string& known, std::string_view what) {
  if (!known.empty()) return known;
  const Question question{.key = "dice",
                          .prompt = formatted("Asked once: which dice does your book roll for {}?", what),
                          .options = {{"d100", "d100"},
                                      {"d10", "d10"},
                                      {"d6", "d6"},
                                      {"2d6", "2d6"},
                                      {std::string(own_dice), "I will roll this one myself"}},
                          .kind = Question::Kind::text};
  const std::string dice = lower_case(trimmed(context.referee.ask_text(question)));
  if (dice != own_dice && !is_dice(dice)) throw BadInput(formatted("'{}' is not dice; write them as in 2d6", dice));
  known = dice;
  return known;
}

Outcome roll_outcome(RuleContext& context, BookTable table, std::string_view about, int modifier) {
  const Rolled rolled = roll_on(context, table, about, modifier);
  const bool is_entered = !rolled.row.text.empty() || !rolled.row.effects.empty() || rolled.row.is_complete;
  Outcome outcome = is_entered ? entered_outcome(context, table, rolled) : ask_outcome(context, table, rolled);
  if (use_of(table).kind == ResultKind::detail && outcome.words.empty()) outcome.words.push_back(rolled.name);
  return outcome;
}

int roll_number(RuleContext& context, BookTable table, EffectKind kind, std::string_view question) {
  const Rolled rolled = roll_on(context, table, {}, 0);
  const EnteredRow& row = rolled.row;
  if (const auto amount = amount_among(context, row.effects.empty() ? effects_spelt_in(row.text) : row.effects, kind))
    return *amount;
  if (row.is_complete || (!row.text.empty() && table_marks(context.setting, table, kind))) return 0;
  if (const auto learned = learned_outcome(context, table, rolled)) {
    if (!learned->has(kind)) return 0;
    if (const auto amount = amount_among(context, learned->effects, kind)) return *amount;
  }
  const std::string prompt = row.text.empty() ? formatted("{} {}", rolled.lead, question) : std::string(question);
  return context.referee.ask_number(replaced(id_of(table), "-", "_"), prompt, 0, max_amount);
}

void resolve(RuleContext& context, BookTable table, const std::string& who, int modifier) {
  const Member* member = member_with(context.state, who);
  Outcome outcome = roll_outcome(context, table, member != nullptr ? member->name : "", modifier);
  if (use_of(table).kind == ResultKind::item && !outcome.is_complete) {
    for (std::string& name : outcome.words) outcome.effects.push_back({EffectKind::item, std::move(name)});
    outcome.words.clear();
  }
  apply_outcome(context, outcome, use_of(table).title, who);
  if (mostly_gives_items(table) && !outcome.is_complete && outcome.effects.empty() && !outcome.words.empty()) {
    context.referee.tell(Voice::warning, "not_an_item", "That is only a note. If it is gear, type 'record item {}'.",
                         joined(outcome.words, ", "));
  }
}

}  // namespace starlane::five_parsecs
