#include "games/five_parsecs/book/learned_tables.hpp"

#include <algorithm>

#include "games/five_parsecs/book/dice.hpp"
#include "games/five_parsecs/book/entered_rows.hpp"
#include "games/five_parsecs/book/kept_rows.hpp"
#include "games/five_parsecs/book/wanted_tables.hpp"

namespace starlane::five_parsecs {
namespace {

Node effect_columns(const std::vector<Effect>& effects) {
  Node columns = Node::map();
  for (const EffectKind kind : every<EffectKind>()) {
    std::vector<Node> cells;
    for (const Effect& effect : effects) {
      if (effect.kind != kind) continue;
      const auto number = takes_amount(kind) ? parse_integer(effect.value) : std::nullopt;
      cells.push_back(number ? Node(*number) : Node(effect.value));
      if (effect.value.empty()) cells.back() = true;
    }
    if (!cells.empty())
      columns.add(replaced(id_of(kind), "-", "_"), cells.size() == 1 ? cells.front() : Node::list(cells));
  }
  return columns;
}

TableRow table_row_of(BookTable table, const KeptRow& kept) {
  const Outcome outcome = parse_row(table, kept.text);
  TableRow row{.least = kept.range.least,
               .most = kept.range.most,
               .text = outcome.words.empty() ? kept.text : joined(outcome.words, ", "),
               .columns = effect_columns(outcome.effects)};
  row.columns.add(std::string(complete_column), true);
  return row;
}

void add_listed(Table& list, std::string_view id, std::string text, std::string_view key, std::optional<int> number) {
  if (!number) return;
  const int place = static_cast<int>(list.rows.size()) + 1;
  list.rows.push_back({place, place, std::string(id), std::move(text), Node::map({{key, *number}})});
  list.dice = uniform_die(place);
}

std::vector<Table> learned_lists(const State& state) {
  Table awards{.name = full_name(PriceList::xp_awards)};
  Table upgrades{.name = full_name(PriceList::upgrades)};
  Table courses{.name = full_name(PriceList::courses)};
  for (const Award award : every<Award>())
    add_listed(awards, id_of(award), capitalised(id_of(award)), "xp", state.book.awards[award]);
  for (const Ability ability : every<Ability>())
    add_listed(upgrades, id_of(ability), capitalised(id_of(ability)), "cost", state.book.upgrades[ability]);
  for (const auto& [name, cost] : state.courses) add_listed(courses, key_for(name), name, "cost", cost);
  return {awards, upgrades, courses};
}

/// The rows of a list are known by their names, and those of other tables by their ranges.
bool is_same_row(const TableRow& own, const TableRow& learned) {
  if (!learned.id.empty()) return own.id == learned.id || slug(own.text) == learned.id;
  return own.least <= learned.least && learned.most <= own.most;
}

}  // namespace

std::vector<Table> blank_tables_for(const Node& state) {
  const BookDice dice = read_state(state).dice;
  std::vector<Table> blanks = wanted_tables();
  for (const BookTable table : every<BookTable>()) {
    if (!is_dice(dice.tables[table])) continue;
    Table& blank = *std::ranges::find(blanks, full_name(table), &Table::name);
    blank.dice = dice.tables[table];
    const RowKey span = totals_of(blank.dice);
    const int middle = span.least + ((span.most - span.least) / 2);
    blank.rows.front().least = span.least;
    blank.rows.front().most = middle;
    blank.rows.back().least = middle + 1;
    blank.rows.back().most = span.most;
    if (middle == span.most) blank.rows.pop_back();
  }
  return blanks;
}

std::vector<Table> learned_tables(const Node& state, const Setting& setting) {
  const State known = read_state(state);
  std::vector<Table> tables;
  for (const BookTable which : every<BookTable>()) {
    Table& table = tables.emplace_back(Table{.name = full_name(which), .title = std::string(use_of(which).title)});
    if (is_dice(known.dice.tables[which])) table.dice = known.dice.tables[which];
    if (const Table* entered = entered_table(setting, table.name)) table.dice = entered->dice;
    for (const KeptRow& kept : kept_rows(known, which)) table.rows.push_back(table_row_of(which, kept));
  }
  std::ranges::move(learned_lists(known), std::back_inserter(tables));
  std::erase_if(tables, [](const Table& table) { return table.rows.empty(); });
  return tables;
}

Table with_learned_rows(Table own, const Table& learned) {
  std::erase_if(own.rows, [](const TableRow& row) { return Table{.rows = {row}}.is_blank(); });
  for (TableRow row : learned.rows) {
    const auto same = std::ranges::find_if(own.rows, [&](const TableRow& old) { return is_same_row(old, row); });
    if (same != own.rows.end()) {
      if (columns_of(*same).empty()) same->columns = row.columns;
      continue;
    }
    if (!row.id.empty()) {
      row.least = row.most = own.rows.empty() ? 1 : own.rows.back().most + 1;
      own.dice = uniform_die(row.most);
    }
    own.rows.insert(std::ranges::find_if(own.rows, [&](const TableRow& old) { return old.least > row.most; }), row);
  }
  return own;
}

}  // namespace starlane::five_parsecs
