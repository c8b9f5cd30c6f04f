#include "games/five_parsecs/book/entered_rows.hpp"

#include <algorithm>

#include "oracle/nesting.hpp"

namespace starlane::five_parsecs {
namespace {

/// Treats a faulty row as having no effects. The fault is reported when that row is rolled.
std::vector<Effect> valid_effects(const TableRow& row) {
  try {
    return effects_in(row.columns);
  } catch (const BadInput&) {
    return {};
  }
}

/// The columns that are filled in, and are neither effects nor notes for the player.
std::vector<const Node*> other_columns(const TableRow& row) {
  static const Words unread = words_of("page note notes");
  std::vector<const Node*> columns = columns_of(row);
  std::erase_if(columns, [](const Node* cell) {
    const std::string key = slug(cell->key());
    const bool is_empty = cell->is_scalar() && cell_text(*cell).empty();
    return is_empty || effect_named(key) || key == complete_column || has_word(unread, key);
  });
  return columns;
}

bool is_part_of_a_profile(BookTable use, const Node& cell) {
  if (!cell.is_scalar()) return false;
  if (use == BookTable::enemy) return !slug(cell.key()).starts_with("inva");
  return find_enum<WeaponDetail>(cell.key()).has_value();
}

std::string profile_columns(BookTable use, const TableRow& row) {
  std::string details;
  for (const Node* cell : other_columns(row)) {
    if (is_part_of_a_profile(use, *cell)) details += formatted(" {}={}", slug(cell->key()), cell_text(*cell));
  }
  return details;
}

bool is_marked_complete(const TableRow& row) {
  return std::ranges::any_of(columns_of(row), [](const Node* cell) {
    return slug(cell->key()) == complete_column && cell->is_scalar() &&
           has_word({"yes", "true", "x", "1"}, lower_case(cell_text(*cell)));
  });
}

bool is_one_table_roll(const Template& pieces) {
  using enum TemplatePiece::Kind;
  return pieces.size() == 1 && (pieces[0].kind == table || pieces[0].kind == again || pieces[0].kind == another);
}

/// Gathers the effects of one row, and of the rows that its rolls lead to.
class RowReader {
 public:
  RowReader(RuleContext& context, BookTable use) : context_(context), use_(use) {}

  EnteredRow read(const Table& table, const TableRow& row, int total) {
    EnteredRow entered{.effects = own_effects(table, row, total)};
    if (is_faulty_) return {};
    tell_row(table, total, row, context_.referee);
    const Expansion text = expand_rows(table, {&row}, context_.setting.rulebook, no_map_, context_.referee);
    const bool names_items = use_of(use_).kind == ResultKind::item && entered.effects.empty();
    const auto plain = names_items && is_one_table_roll(row.pieces) ? std::optional(EffectKind::item) : std::nullopt;
    add_nested_effects(text, plain, entered.effects);
    if (is_faulty_) return {};
    entered.text = text.text;
    entered.details = profile_columns(use_, row);
    entered.is_complete = is_marked_complete(row);
    return entered;
  }

 private:
  static constexpr int most_rows = 100;

  void report(const Table& table, int total, std::string_view fault) {
    if (!is_faulty_)
      context_.referee.tell(Voice::warning, "faulty_row", "In {}, the row for {}: {}", table.name, total, fault);
    is_faulty_ = true;
  }

  std::vector<Effect> checked_effects(const Node& columns, const Table& table, int total) {
    try {
      return effects_in(columns);
    } catch (const BadInput& fault) {
      report(table, total, fault.what());
      return {};
    }
  }

  std::vector<Effect> own_effects(const Table& table, const TableRow& row, int total) {
    if (++rows_read_ > most_rows) report(table, total, formatted("its rolls lead to more than {} rows", most_rows));
    if (is_faulty_) return {};
    for (const std::string& fault : unknown_columns(use_, row))
      context_.referee.tell(Voice::warning, "unknown_column", "In {}, the row for {}: {}", table.name, total, fault);
    std::vector<Effect> effects;
    for (Effect& effect : checked_effects(row.columns, table, total)) {
      if (has_rolls(effect.value)) {
        add_rolled_effect(effect, table, row, total, effects);
        continue;
      }
      if (gives_item(effect.kind) && !effect.value.empty() && use_ != BookTable::enemy)
        effect.value += profile_columns(use_, row);
      effects.push_back(std::move(effect));
    }
    return effects;
  }

  void add_rolled_effect(const Effect& effect, const Table& table, const TableRow& row, int total,
                         std::vector<Effect>& effects) {
    const Template pieces = parse_row_text(effect.value);
    const Expansion cell = expand_column(pieces, table, row, context_.setting.rulebook, no_map_, context_.referee);
    if (has_rolls(cell.text)) return report(table, total, formatted("there is no table for {}", cell.text));
    if (gives_item(effect.kind) && is_one_table_roll(pieces) && !cell.rolls.empty())
      return add_nested_effects(cell, effect.kind, effects);
    std::ranges::move(checked_effects(Node::map({{id_of(effect.kind), cell.text}}), table, total),
                      std::back_inserter(effects));
    add_nested_effects(cell, std::nullopt, effects);
  }

  /// If `plain` is given, a result with no effects of its own is the name of such an item.
  void add_nested_effects(const Expansion& expansion, std::optional<EffectKind> plain, std::vector<Effect>& effects) {
    struct Result {
      std::string text;
      std::vector<Effect> effects = {};
    };
    std::vector<Result> results;
    for (const NestedRoll& roll : expansion.rolls) {
      const int total = table_total(roll.total);
      const TableRow* row = roll.table != nullptr ? roll.table->row_at(total) : nullptr;
      if (row == nullptr) continue;
      if (roll.depth == 1 || results.empty()) results.push_back({roll.result + profile_columns(use_, *row)});
      std::ranges::move(own_effects(*roll.table, *row, total), std::back_inserter(results.back().effects));
    }
    for (Result& result : results) {
      if (result.effects.empty() && plain) result.effects = effects_spelt_in(result.text);
      if (result.effects.empty() && plain) result.effects.push_back({*plain, result.text});
      std::ranges::move(result.effects, std::back_inserter(effects));
    }
  }

  RuleContext& context_;
  BookTable use_;
  ChosenValues no_map_;
  int rows_read_ = 0;
  bool is_faulty_ = false;
};

}  // namespace

const Table* entered_table(const Setting& setting, const std::string& name) {
  const Table* table = setting.rulebook.players_table(name);
  return table != nullptr && !table->is_blank() ? table : nullptr;
}

EnteredRow read_entered_row(RuleContext& context, BookTable use, const Table& table, const TableRow& row, int total) {
  return RowReader(context, use).read(table, row, total);
}

Words unknown_columns(BookTable use, const TableRow& row) {
  Words faults;
  for (const Node* cell : other_columns(row)) {
    if (is_part_of_a_profile(use, *cell)) continue;
    const auto meant = closest_word(slug(cell->key()), every_id<EffectKind>());
    faults.push_back(formatted("the column '{}' is no effect, so it does nothing; {}", cell->key(),
                               meant ? formatted("did you mean '{}'?", *meant) : "'effects' lists them"));
  }
  return faults;
}

bool carries_effects(const Setting& setting, BookTable table) {
  const Table* entered = entered_table(setting, full_name(table));
  return entered != nullptr &&
         std::ranges::any_of(entered->rows, [](const TableRow& row) { return !valid_effects(row).empty(); });
}

bool table_marks(const Setting& setting, BookTable table, EffectKind kind) {
  const Table* entered = entered_table(setting, full_name(table));
  return entered != nullptr && std::ranges::any_of(entered->rows, [&](const TableRow& row) {
           return Outcome{valid_effects(row), {}}.has(kind);
         });
}

}  // namespace starlane::five_parsecs
