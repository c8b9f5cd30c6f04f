#include "games/five_parsecs/book/kept_rows.hpp"

#include <algorithm>

#include "games/five_parsecs/book/dice.hpp"

namespace starlane::five_parsecs {
namespace {

std::optional<RowKey> parse_range(std::string_view text) {
  const std::vector<RowKey> keys = parse_row_key(text, false);
  if (keys.size() != 1 || keys.front().least > keys.front().most) return std::nullopt;
  return keys.front();
}

bool overlap(RowKey one, RowKey other) { return one.least <= other.most && other.least <= one.most; }

Outcome parse_number_row(BookTable table, std::string_view text) {
  const std::string_view unit = use_of(table).likely;
  if (slug(text) == no_effect) return {};
  Outcome outcome =
      parse_outcome(parse_integer(text) || is_dice(text) ? formatted("{} {}", text, unit) : std::string(text));
  if (outcome.has(parse_enum<EffectKind>(unit, "effect"))) return outcome;
  throw BadInput(formatted("'{}' gives no number; write 2, or '2 {}'", text, unit));
}

/// A row is never asked about again, so words such as "1 turn in sick bay" must not pass for an effect.
void refuse_effects_left_as_words(const Outcome& outcome) {
  for (const std::string& phrase : outcome.words) {
    const Words words = words_of(replaced(slug(phrase), "-", " "));
    const auto number =
        std::ranges::find_if(words, [](const auto& word) { return parse_integer(word) || is_dice(word); });
    if (number == words.end() || phrase.find('=') != std::string::npos) continue;
    std::optional<EffectKind> last;
    for (const std::string& word : words) {
      if (const auto kind = effect_named(word); kind && takes_amount(*kind)) last = kind;
    }
    if (!last || outcome.has(*last)) continue;
    throw BadInput(formatted("'{}' would be kept only as words; add ', {} {}' if that happens, or else ', {}'", phrase,
                             id_of(*last), *number, no_effect));
  }
}

Outcome parse_event_row(BookTable table, std::string_view text) {
  Outcome outcome = with_score_changes(parse_outcome(text));
  const auto said_nothing =
      std::erase_if(outcome.words, [](const std::string& word) { return slug(word) == no_effect; });
  if (said_nothing == 0) refuse_effects_left_as_words(outcome);
  const bool is_only_names = mostly_gives_items(table) && outcome.effects.empty();
  if (said_nothing > 0 || (use_of(table).kind != ResultKind::item && !is_only_names)) return outcome;
  Words others;
  for (const std::string& words : outcome.words) {
    if (slug(words).find("story-point") == std::string::npos) {
      outcome.effects.push_back({EffectKind::item, words});
    } else {
      others.push_back(words);
    }
  }
  outcome.words = std::move(others);
  return outcome;
}

}  // namespace

std::vector<KeptRow> kept_rows(const State& state, BookTable table) {
  std::vector<KeptRow> rows;
  const auto kept = state.rows.find(table);
  if (kept == state.rows.end()) return rows;
  for (const auto& [range, text] : kept->second) rows.push_back({parse_range(range).value(), text});
  std::ranges::stable_sort(rows, {}, [](const KeptRow& row) { return row.range.least; });
  return rows;
}

std::optional<KeptRow> kept_row_at(const State& state, BookTable table, int total) {
  for (const KeptRow& row : kept_rows(state, table)) {
    if (overlap(row.range, {total, total})) return row;
  }
  return std::nullopt;
}

void keep_row(RuleContext& context, BookTable table, const KeptRow& row, int total) {
  const std::string range = to_string(row.range);
  if (!overlap(row.range, {total, total}))
    throw BadInput(formatted("the roll was {}, which is not in the range {}", total, range));
  for (const KeptRow& old : kept_rows(context.state, table)) {
    if (!overlap(row.range, old.range)) continue;
    throw BadInput(formatted("{} overlaps your row {} ({}); give another range or none, and see 'help remove'", range,
                             to_string(old.range), old.text));
  }
  context.state.rows[table][range] = row.text;
  context.referee.tell("row_kept", "Kept as {} {}.", use_of(table).title, range);
}

void forget_row(State& state, BookTable table, int total) {
  auto& rows = state.rows[table];
  std::erase_if(rows, [&](const auto& row) { return overlap(parse_range(row.first).value(), {total, total}); });
  if (rows.empty()) state.rows.erase(table);
}

std::string fault_in_kept_rows(const State& state) {
  for (const auto& [table, rows] : state.rows) {
    for (const auto& [range, text] : rows) {
      if (!parse_range(range)) return formatted("'{}' is not a range of {}, such as 41-47", range, id_of(table));
      try {
        parse_row(table, text);
      } catch (const BadInput& fault) {
        return formatted("in the row {} of {}, {}", range, id_of(table), fault.what());
      }
    }
  }
  return {};
}

std::optional<KeptRow> row_with_range(std::string_view answer) {
  const Words words = words_of(replaced(answer, "–", "-"));
  if (words.empty()) return std::nullopt;
  // One number is a range only with a colon, because "7 credits" is a result.
  std::string first = words.front();
  const bool has_colon = first.ends_with(':');
  if (has_colon || first.ends_with(',')) first.pop_back();
  const auto range = has_colon || !parse_integer(first) ? parse_range(first) : std::nullopt;
  if (!range) return std::nullopt;
  const Words typed = words_of(answer);
  return KeptRow{*range, typed.size() > 1 ? joined({typed.begin() + 1, typed.end()}) : std::string(no_effect)};
}

Outcome parse_row(BookTable table, std::string_view text) {
  Outcome outcome;
  if (gives_a_number(table)) {
    outcome = parse_number_row(table, text);
  } else {
    outcome = use_of(table).kind == ResultKind::detail ? parse_detail(text) : parse_event_row(table, text);
  }
  outcome.is_complete = true;
  return outcome;
}

Outcome parse_detail(std::string_view typed) {
  Outcome outcome;
  for (const std::string_view part : split(typed, ',')) {
    const auto kind = find_enum<EffectKind>(trimmed(part));
    if (kind && *kind >= EffectKind::invasion_threat) {
      outcome.effects.push_back({*kind, ""});
    } else if (!trimmed(part).empty()) {
      outcome.words.emplace_back(trimmed(part));
    }
  }
  return outcome;
}

}  // namespace starlane::five_parsecs
