#include "oracle/library.hpp"

#include <algorithm>
#include <filesystem>
#include <functional>
#include <set>

#include "core/files.hpp"
#include "core/input_files.hpp"
#include "oracle/builtin_tables.hpp"
#include "oracle/dice.hpp"
#include "oracle/readers/readers.hpp"
#include "oracle/table_building.hpp"
#include "oracle/table_file.hpp"

namespace starlane {
namespace {

std::string stem_path(std::string_view file) {
  const std::string path = name_path(replaced(file.substr(0, file.size() - extension_of(file).size()), "#", " "));
  return path.empty() ? "table" : path;
}

/// Puts "my/" before a name that a built-in table or folder has, or that reads as dice, such as d20.
std::string name_for_players_file(const std::string& name) {
  const bool is_taken = name == "again" || name == "another" || is_builtin_table_or_folder(name);
  return is_taken || (looks_like_dice(name) && is_meant_as_dice(name)) ? std::string(players_prefix) + name : name;
}

std::vector<const Table*> builtin_called(const std::string& path) {
  std::vector<const Table*> found;
  for (const std::string& name : builtin_table_names()) {
    // The parts of prompts have everyday names, which should stay free for the player's tables.
    const bool is_part = name.starts_with("oracle/parts/") && path.find('/') == std::string::npos;
    if (path_ends_with(name, path) && !is_part && !is_last_resort(name)) found.push_back(find_builtin_table(name));
  }
  return found;
}

const Table* last_resort_called(const std::string& path) {
  const std::string name = path.starts_with("oracle/") ? path : "oracle/" + path;
  return is_last_resort(name) ? find_builtin_table(name) : nullptr;
}

/// A file's one main table has no name after the file's, so it goes by its last alias, which is its own name.
std::string name_after(std::string_view prefix, const Table& table) {
  return table.name.starts_with(prefix) ? table.name.substr(prefix.size()) : table.aliases.back();
}

[[noreturn]] void fail_to_choose(std::string_view lead, const std::vector<const Table*>& tables,
                                 std::string_view prefix = {}) {
  constexpr std::size_t most_listed = 20;
  const bool has_builtin = std::ranges::any_of(tables, [](const Table* table) { return is_builtin(*table); });
  Words names;
  for (const Table* table : tables) {
    const bool needs_prefix = has_builtin && !is_builtin(*table) && !table->name.starts_with(players_prefix);
    names.push_back(formatted("{}{}", needs_prefix ? players_prefix : "", name_after(prefix, *table)));
  }
  if (names.size() > most_listed) {
    names.resize(most_listed);
    names.push_back(formatted("one of {} more", tables.size() - most_listed));
  }
  throw BadInput(formatted("{} {}", lead, listed(names, "or")));
}

std::vector<const Table*> all_of_source(TableSource& source) {
  std::vector<const Table*> tables;
  for (const Table& table : source.tables()) tables.push_back(&table);
  return tables;
}

std::string_view last_step_of(std::string_view path) { return path.substr(path.rfind('/') + 1); }

void drop_extras_among_others(std::vector<const Table*>& tables) {
  if (!std::ranges::all_of(tables, &Table::is_extra)) std::erase_if(tables, std::mem_fn(&Table::is_extra));
}

const Table* readable(const Table* table) {
  if (table != nullptr && !table->fault.empty()) throw BadInput(table->fault);
  return table;
}

/// The table of every cell, which Obsidian's Dice Roller calls `xy`.
Table all_cells_of(const Table& table) {
  Table cells{.name = table.name + "/xy", .title = table.title, .location = table.location};
  for (const TableRow& row : table.rows) {
    if (!row.text.empty()) cells.rows.push_back(row_at_location({}, row.text, row.columns.location()));
    for (const Node* cell : columns_of(row)) {
      if (cell->is_scalar()) cells.rows.push_back(row_at_location({}, cell->as_text(), row.columns.location()));
    }
  }
  number_rows(cells);
  finish_table(cells);
  return cells;
}

/// The table of one column's cells. Where they are equally likely, its blanks are left out.
std::optional<Table> column_of(const Table& table, const std::string& column) {
  const std::string key = replaced(column, "-", "_");
  Table part{
      .name = table.name + "/" + column, .title = capitalised(replaced(column, "-", " ")), .location = table.location};
  for (const TableRow& row : table.rows) {
    const Node* cell = row.columns.find(key);
    if (cell == nullptr || !cell->is_scalar()) continue;
    part.rows.push_back(row_at_location({row.least, row.most}, cell->as_text(), row.columns.location()));
  }
  if (part.rows.empty()) return column == "xy" ? std::optional(all_cells_of(table)) : std::nullopt;
  if (table.dice == uniform_die(static_cast<int>(table.rows.size()))) {
    number_rows(part);
  } else {
    part.dice = table.dice;
    part.rerolls_gaps = table.rerolls_gaps;
  }
  part.prepare();
  return part;
}

}  // namespace

bool is_builtin(const Table& table) { return find_builtin_table(table.name) == &table; }

bool is_last_resort(std::string_view name) {
  static const Words names = words_of(
      "oracle/job oracle/npc oracle/old-face oracle/open-thread oracle/patron oracle/scene-twist oracle/ship "
      "oracle/twist");
  return has_word(names, name);
}

TableLibrary::TableLibrary(const Words& folders) {
  for (const std::string& folder : folders) add_folder(folder);
  folder_sources_ = sources_.size();
}

TableSource& TableLibrary::add_source(std::string path, std::string stem, std::string name) {
  TableSource& source = sources_.emplace_back(std::move(path), std::move(stem), std::move(name));
  by_last_step_.emplace(last_step_of(source.stem()), &source);
  if (last_step_of(source.name()) != last_step_of(source.stem()))
    by_last_step_.emplace(last_step_of(source.name()), &source);
  return source;
}

void TableLibrary::add_folder(const std::string& folder) {
  std::set<std::string> hidden;
  for (const TableSource& source : sources_) {
    if (!source.is_minor()) hidden.insert(source.stem());
  }
  const Words files = table_files_in(folder);
  Words stems;
  // These count the files with each stem: the minor ones, and the others.
  std::map<std::string, std::pair<int, int>> uses;
  for (const std::string& file : files) {
    auto& [minor, other] = uses[stems.emplace_back(stem_path(file))];
    ++(is_minor_extension(extension_of(file)) ? minor : other);
  }
  std::map<std::string, int> names;
  for (std::size_t index = 0; index < files.size(); ++index) {
    const std::string& file = files[index];
    const std::string& stem = stems[index];
    if (hidden.contains(stem)) continue;
    const std::string extension = extension_of(file);
    const auto [minor, other] = uses[stem];
    std::string name = stem;
    if (other + (is_minor_extension(extension) ? minor : 0) > 1) {
      name += "-" + extension;
      if (const int use = ++names[name]; use > 1) name += formatted("-{}", use);
    }
    add_source(folder + (folder.ends_with('/') ? "" : "/") + file, stem, name_for_players_file(name));
  }
}

TableSource& TableLibrary::open(const std::string& path) {
  note_input_file(path);
  const std::string stem = path == "-" ? "input" : stem_path(split(path, '/').back());
  std::string name = name_for_players_file(stem);
  for (auto [entry, end] = by_last_step_.equal_range(last_step_of(stem)); entry != end; ++entry) {
    TableSource& source = *entry->second;
    std::error_code no_such_file;
    if (source.path() == path || std::filesystem::equivalent(source.path(), path, no_such_file)) return source;
    if (source.name() == name) name = "./" + name;
  }
  return add_source(path, stem, name);
}

TableSource* TableLibrary::source_of(const Table& table) {
  for (std::size_t index = indexed_paths_; index < sources_.size(); ++index)
    by_path_.emplace(sources_[index].path() == "-" ? "standard input" : std::string_view(sources_[index].path()),
                     index);
  indexed_paths_ = sources_.size();
  const auto found = by_path_.find(table.location.file);
  return found == by_path_.end() ? nullptr : &sources_[found->second];
}

TableLibrary::Sources TableLibrary::sources_called(std::string_view path, bool minor) {
  Sources found;
  for (auto [entry, end] = by_last_step_.equal_range(last_step_of(path)); entry != end; ++entry) {
    TableSource& source = *entry->second;
    if (source.is_minor() == minor && (path_ends_with(source.stem(), path) || path_ends_with(source.name(), path)))
      found.push_back(&source);
  }
  return found;
}

TableLibrary::Found TableLibrary::in_source(TableSource& source, const std::string& path) {
  Found found = source.tables_named(path);
  if (!found.empty() && !found.front()->is_extra) return found;
  const std::size_t slash = path.rfind('/');
  const Found owners =
      slash == std::string::npos ? Found{source.main_table()} : source.tables_named(path.substr(0, slash));
  if (owners.size() != 1 || owners.front() == nullptr || (!found.empty() && !owners.front()->fault.empty()))
    return found;
  auto column = column_of(*readable(owners.front()), path.substr(slash + 1));
  if (!column) return found;
  const std::string name = column->name;
  return {&columns_.try_emplace(name, std::move(*column)).first->second};
}

TableLibrary::Found TableLibrary::files_called(const std::string& path, bool minor) {
  Found found;
  Found exact;
  for (TableSource* source : sources_called(path, minor)) {
    const Found tables = source->main_table() != nullptr ? Found{source->main_table()} : all_of_source(*source);
    found.insert(found.end(), tables.begin(), tables.end());
    if (source->name() == path) exact = tables;
  }
  return exact.empty() ? found : exact;
}

TableLibrary::Found TableLibrary::in_files_called(const std::string& path, bool minor) {
  Found found;
  for (std::size_t slash = path.find('/'); slash != std::string::npos; slash = path.find('/', slash + 1)) {
    for (TableSource* source : sources_called(std::string_view(path).substr(0, slash), minor))
      std::ranges::copy(in_source(*source, path.substr(slash + 1)), std::back_inserter(found));
  }
  return found;
}

TableLibrary::Found TableLibrary::in_any_file(const std::string& path, bool minor) {
  Found found = in_files_called(path, minor);
  if (!found.empty()) return found;
  for (; sources_in_table_index_ < sources_.size(); ++sources_in_table_index_) {
    TableSource& source = sources_[sources_in_table_index_];
    for (std::string& known : source.table_paths()) by_table_path_[std::move(known)].push_back(&source);
  }
  for (TableSource* source : by_table_path_[path]) {
    if (source->is_minor() == minor) std::ranges::copy(source->tables_named(path), std::back_inserter(found));
  }
  return found;
}

TableLibrary::Found TableLibrary::among_players(const std::string& path) {
  const std::string own = path.starts_with(players_prefix) ? path.substr(players_prefix.size()) : path;
  Found found;
  for (const bool minor : {false, true}) {
    if (found.empty()) found = files_called(own, minor);
    if (found.empty()) found = in_any_file(own, minor);
  }
  drop_extras_among_others(found);
  return found;
}

const Table* TableLibrary::find(std::string_view name) {
  const std::string path = name_path(name);
  if (path.empty()) return nullptr;
  if (const Table* builtin = find_builtin_table(path); builtin != nullptr && !is_last_resort(path)) return builtin;
  Found found = builtin_called(path);
  if (found.empty()) {
    found = among_players(path);
  } else {
    for (const Table* own : files_called(path, false)) {
      if (own->replaces.empty()) found.push_back(own);
    }
  }
  if (found.size() > 1) fail_to_choose(formatted("'{}' could be", name), found);
  return found.empty() ? last_resort_called(path) : readable(found.front());
}

const Table& TableLibrary::require(std::string_view name) {
  if (const Table* table = find(name)) return *table;
  Words names = builtin_table_names();
  for (const Table* table : players_tables()) names.push_back(table->name);
  Words tails;
  for (const std::string& each : names) tails.emplace_back(split(each, '/').back());
  std::optional<std::string> meant =
      closest_word(name_path(name), name.find('/') == std::string_view::npos ? tails : names);
  if (const auto tail = std::find(tails.begin(), tails.end(), meant); tail != tails.end())
    meant = names[tail - tails.begin()];
  throw BadInput(
      formatted("no table is called '{}'; {}", shortened(name, 80),
                meant ? formatted("did you mean '{}'?", *meant) : "'starlane tables list' shows the tables"));
}

const Table& TableLibrary::require_in(TableSource& source, std::string_view name) {
  const std::string path = name_path(name);
  if (path.empty() && source.main_table() != nullptr) return *readable(source.main_table());
  const Found found = path.empty() ? Found{} : in_source(source, path);
  if (found.size() == 1) return *readable(found.front());

  const Found all = all_of_source(source);
  if (all.size() == 1) throw BadInput({source.path(), 0}, formatted("its one table has no name or column '{}'", name));
  std::string lead =
      found.empty() ? formatted("no table here is called '{}'; choose", name) : formatted("'{}' could be", name);
  if (path.empty()) lead = formatted("this file has {} tables; after its name, add # and", all.size());
  fail_to_choose(at_location({source.path(), 0}, lead), found.empty() ? all : found, source.name() + "/");
}

TableSource* TableLibrary::neighbour(const TableSource& home, std::string_view note) {
  const auto path = std::filesystem::path(home.path()).parent_path() / (std::string(split(note, '/').back()) + ".md");
  std::error_code no_such_file;
  return std::filesystem::is_regular_file(path, no_such_file) ? &open(path.string()) : nullptr;
}

const Table* TableLibrary::follow(TableSource& home, const std::string& link) {
  const std::string path = name_path(link);
  if (path.empty()) return nullptr;
  if (const Table* builtin = find_builtin_table(path); builtin != nullptr && !is_last_resort(path)) return builtin;
  const std::size_t hash = link.find('#');
  const std::string within = hash == std::string::npos ? "" : name_path(link.substr(hash));

  Found found = home.tables_named(path.starts_with(players_prefix) ? path.substr(players_prefix.size()) : path);
  if (found.empty() && !within.empty()) {
    if (TableSource* note = neighbour(home, link.substr(0, hash))) found = in_source(*note, within);
  }
  // A link that found a table in another file must not be caught by a list in its own, unless it starts with #.
  if (found.empty() || (found.front()->is_extra && hash != 0)) {
    const Found others = among_players(path);
    if (found.empty() || (others.size() == 1 && !others.front()->is_extra)) found = others;
  }
  // A note that was renamed still links to itself by its old name.
  if (found.empty() && !within.empty()) found = in_source(home, within);
  if (found.empty()) found = builtin_called(path);
  if (found.empty()) return last_resort_called(path);
  return found.size() == 1 ? readable(found.front()) : nullptr;
}

const Table* TableLibrary::linked(const Table& from, const std::string& link) {
  if (is_builtin(from)) return find_builtin_table(link);
  const std::pair key(from.location.file, link);
  if (const auto known = links_.find(key); known != links_.end()) return known->second;
  TableSource* home = source_of(from);
  return links_[key] = home == nullptr ? nullptr : follow(*home, link);
}

const Table* TableLibrary::mentioned(const Table& from, const std::string& link) {
  try {
    return linked(from, link);
  } catch (const BadInput&) {
    return nullptr;
  }
}

std::string TableLibrary::name_to_type(const Table& table) {
  const TableSource* source = is_builtin(table) ? nullptr : source_of(table);
  if (source == nullptr || by_path_.at(table.location.file) < folder_sources_) return table.name;
  if (table.name == source->name()) return source->path();
  return source->path() + "#" + table.name.substr(source->name().size() + 1);
}

std::vector<const Table*> TableLibrary::extras_beside(const Table& table) {
  TableSource* source = is_builtin(table) ? nullptr : source_of(table);
  if (source == nullptr || table.name != source->name()) return {};
  Found extras = all_of_source(*source);
  std::erase(extras, &table);
  return extras;
}

Table TableLibrary::give_up(const Table& table) {
  TableSource* source = source_of(table);
  std::optional<Table> given = source == nullptr ? std::nullopt : source->give_up(table);
  return given ? std::move(*given) : Table(table);
}

std::vector<const Table*> TableLibrary::players_tables() {
  Found tables;
  for (TableSource& source : sources_) {
    if (!source.fault().empty()) continue;
    for (const Table& table : source.tables()) {
      if (table.fault.empty()) tables.push_back(&table);
    }
  }
  return tables;
}

}  // namespace starlane
