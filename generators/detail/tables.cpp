#include "generators/detail/tables.hpp"

#include <stdexcept>

#include "document/fields.hpp"
#include "document/read.hpp"

namespace starlane::system_detail {

const Constants& constants() {
  static const auto read = from_node<Constants>(read_builtin("tables/system-detail/constants.yaml"));
  return read;
}

const Table& detail_table(std::string_view name) {
  static const Rulebook book;
  // Each system asks for these few tables about a hundred times, and finding one among all the built-in ones is slow.
  thread_local std::vector<std::pair<std::string, const Table*>> found;
  for (const auto& [known, table] : found) {
    if (known == name) return *table;
  }
  return *found.emplace_back(name, &book.table(std::string("system-detail/").append(name))).second;
}

const TableRow& row_with_id(std::string_view table, std::string_view id) {
  if (const TableRow* row = detail_table(table).row_with_id(id)) return *row;
  throw std::logic_error(formatted("system-detail/{} has no row {}", table, id));
}

const TableRow& row_of(Terrain terrain) {
  return row_with_id(std::string("terrain-").append(id_of(class_of(terrain))), id_of(terrain));
}

const TableRow& row_of(SiteKind kind) {
  if (is_habitat(kind)) return row_with_id("habitat", id_of(kind));
  return row_with_id(is_station(kind) ? "station" : "colony", id_of(kind));
}

std::int64_t least_people(const TableRow& population) { return from_node<std::int64_t>(population.columns["people"]); }

const TableRow& population_row(std::int64_t people) {
  const std::vector<TableRow>& rows = detail_table("population").rows;
  std::size_t index = people > 0 ? 1 : 0;
  while (index + 1 < rows.size() && least_people(rows[index + 1]) <= people) ++index;
  return rows[index];
}

bool is_liveable(Terrain terrain) { return row_of(terrain).columns.find("liveable") != nullptr; }
bool is_fertile(Terrain terrain) { return row_of(terrain).columns.find("fertile") != nullptr; }

int DetailDice::how_many(std::string_view table) {
  return how_many(from_node<DiceCount>(row(table).columns, OtherKeys::ignored));
}

}  // namespace starlane::system_detail
