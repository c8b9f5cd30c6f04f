#include "games/star_trader/book/rolled.hpp"

#include <algorithm>

namespace starlane::star_trader {
namespace {

const Table& table_as_printed(const std::string& name) {
  static const Rulebook printed;
  return printed.table(name);
}

const TableRow* row_with_id(const Table& table, std::string_view id) {
  const auto row = std::ranges::find(table.rows, id, &TableRow::id);
  return row == table.rows.end() ? nullptr : &*row;
}

}  // namespace

RolledRows::RolledRows(const Rulebook& rulebook, std::string_view name, std::span<const std::string_view> ids)
    : table_(&rulebook.table(formatted("star-trader/{}", name))),
      book_(table_->replaces.empty() ? table_ : &table_as_printed(formatted("star-trader/{}", name))),
      ids_(ids) {
  for (const TableRow& row : table_->rows) {
    const auto id = std::ranges::find(ids, row.id);
    if (id == ids.end()) throw BadInput(row.figures.place(), unknown_word("row id", row.id, {ids.begin(), ids.end()}));
    row_ids_.push_back(id - ids.begin());
  }
}

std::size_t RolledRows::roll(Referee& referee) const { return id_of_row(roll_row(*table_, referee)); }

std::size_t RolledRows::roll_with_edge(int edge, Referee& referee) const {
  std::size_t milder = roll(referee);
  if (edge == 0) return milder;
  std::size_t worse = roll(referee);
  if (is_worse(milder, worse)) std::swap(milder, worse);
  if (edge < 0 || milder == worse) return worse;
  const Question choice{"advantage",
                        formatted("{}, with advantage: which applies?", table_->title),
                        {{std::string(ids_[milder]), text(milder)}, {std::string(ids_[worse]), text(worse)}}};
  return referee.ask(choice) == 0 ? milder : worse;
}

std::size_t RolledRows::look_up(int total, Referee& referee) const {
  return id_of_row(look_up_row(*table_, total, referee));
}

std::size_t RolledRows::at(int total) const {
  const TableRow* row = table_->row_at(total);
  if (row == nullptr) row = table_->end_row_past(total);
  if (row == nullptr) throw BadInput(table_->place, formatted("{} has no row for {}", table_->name, total));
  return id_of_row(*row);
}

const std::string& RolledRows::text(std::size_t id) const {
  const auto row = std::ranges::find(row_ids_, id);
  return row != row_ids_.end() ? table_->rows[row - row_ids_.begin()].text : row_with_id(*book_, ids_[id])->text;
}

Node RolledRows::figures(std::size_t id) const {
  Node merged = row_with_id(*book_, ids_[id])->figures;
  if (const TableRow* replacement = table_ == book_ ? nullptr : row_with_id(*table_, ids_[id])) {
    for (const Node& figure : replacement->figures.children()) merged.set(figure.key(), figure);
  }
  return merged;
}

bool RolledRows::is_worse(std::size_t id, std::size_t other) const {
  const Words& order = table_->worst_first.empty() ? book_->worst_first : table_->worst_first;
  return std::ranges::find(order, ids_[id]) < std::ranges::find(order, ids_[other]);
}

}  // namespace starlane::star_trader
