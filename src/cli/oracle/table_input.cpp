#include "cli/oracle/table_input.hpp"

#include <filesystem>

#include "cli/play/games.hpp"
#include "cli/terminal.hpp"
#include "core/files.hpp"
#include "core/input_files.hpp"
#include "oracle/builtin_tables.hpp"
#include "oracle/table_file.hpp"

namespace starlane::cli {
namespace {

/// The XDG specification says to ignore a relative path.
std::optional<std::string> xdg_folder(const char* variable, std::string_view under_home) {
  if (const auto folder = environment(variable); folder && folder->starts_with('/')) return *folder + "/starlane";
  if (const auto home = environment("HOME")) return formatted("{}/{}/starlane", *home, under_home);
  return std::nullopt;
}

/// Starts a rulebook with the replacements in the library, and prints any warnings about them.
RulebookBuilder start_rulebook(TableLibrary& library, const TableSearch& search, const Rulebook& held) {
  RulebookBuilder builder(library, held,
                          search.is_restricted ? "" : xdg_folder("XDG_CACHE_HOME", ".cache").value_or(""));
  for (const std::string& warning : builder.warnings()) warn(warning);
  return builder;
}

/// Makes the rulebook, and counts the files of its tables among the inputs that no output may replace.
Rulebook finish_rulebook(RulebookBuilder builder) {
  Rulebook rulebook = std::move(builder).make();
  for (const Table& table : rulebook.players_tables()) note_input_file(table.location.file);
  return rulebook;
}

/// The rulebook owns `table`, which may be too large to copy quickly.
ReadyTable ready_in(const Rulebook& rulebook, const Table& table) {
  return {{std::make_shared<Rulebook>(rulebook), &table}, rulebook};
}

/// A file's name means its main table, and its owner may have meant another that nothing links to.
void tell_of_extras(TableLibrary& library, const Table& chosen, const Rulebook& linked) {
  constexpr std::size_t most_listed = 5;
  Words names;
  for (const Table* extra : library.extras_beside(chosen)) {
    if (extra->rows.size() > 1 && linked.players_table(extra->name) == nullptr)
      names.push_back("#" + extra->aliases.back());
  }
  if (names.empty()) return;
  if (const std::size_t count = names.size(); count > most_listed) {
    names.resize(most_listed);
    names.push_back(formatted("{} more", count - most_listed));
  }
  say(formatted("{} also holds {}.", chosen.name, listed(names)));
}

}  // namespace

bool is_folder(const std::string& path) {
  std::error_code no_such_folder;
  return std::filesystem::is_directory(path, no_such_folder);
}

std::optional<std::string> own_table_folder() {
  const auto data = xdg_folder("XDG_DATA_HOME", ".local/share");
  return data ? std::optional(*data + "/tables") : std::nullopt;
}

Words table_folders(const TableSearch& search) {
  Words folders = search.folders;
  for (const std::string& folder : folders) {
    if (!is_folder(folder)) throw BadInput({folder, 0}, "--tables needs a folder, and this is not one");
  }
  if (const auto own = own_table_folder(); own && !search.is_restricted && is_folder(*own)) folders.push_back(*own);
  return folders;
}

std::optional<std::pair<std::string, std::string>> file_and_table(const std::string& typed) {
  // A file's own name may hold a #, so the longest name is tried first.
  for (std::size_t end = typed.size(); end != std::string::npos && end > 0; end = typed.rfind('#', end - 1)) {
    const std::string path = typed.substr(0, end);
    if (path == "-" || file_exists(path)) return std::pair(path, typed.substr(std::min(end + 1, typed.size())));
  }
  return std::nullopt;
}

const Table& choose_table(TableLibrary& library, const std::string& typed, bool may_open_files, bool is_last_choice) {
  if (!may_open_files) return library.require(typed);
  const std::string before_hash = typed.substr(0, typed.find('#'));
  const std::string extension = extension_of(before_hash);
  const bool is_path =
      typed.starts_with("./") || typed.starts_with("../") || typed.starts_with('/') || before_hash == "-";
  const bool has_extension = is_table_extension(extension);
  const Table* named = is_path || has_extension ? nullptr : library.find(typed);
  if (named != nullptr && (!is_last_resort(named->name) || !file_exists(typed) || is_folder(typed))) return *named;
  if (const auto file = file_and_table(typed)) {
    TableSource& source = library.open(file->first);
    if (is_last_choice) source.read_only_for(name_path(file->second));
    return library.require_in(source, file->second);
  }
  if (!is_path && !has_extension) return library.require(typed);

  const std::string name =
      before_hash.substr(0, before_hash.size() - extension.size()) + typed.substr(before_hash.size());
  if (const Table* table = is_path ? nullptr : library.find(std::string(players_prefix) + name)) return *table;
  throw BadInput({before_hash, 0}, "there is no such file");
}

Words table_words(const TableSearch& search) {
  Words names = builtin_table_names();
  // A built-in table also answers to the last part of its name.
  for (const std::string& name : builtin_table_names()) names.emplace_back(split(name, '/').back());
  TableLibrary library(table_folders(search));
  for (const Table* table : library.players_tables()) names.push_back(table->name);
  return names;
}

std::vector<Table> all_wanted_tables() {
  std::vector<Table> all;
  for (const Game& game : all_games()) {
    for (Table& blank : game.wanted_tables()) all.push_back(std::move(blank));
  }
  return all;
}

Rulebook rulebook_of(const TableSearch& search, const Rulebook& held) {
  const Words folders = table_folders(search);
  if (folders.empty()) return held;
  TableLibrary library(folders);
  return finish_rulebook(start_rulebook(library, search, held));
}

ReadyTable ready_table(const TableSearch& search, const std::string& typed, const Rulebook& held) {
  if (const Table* table = held.players_table(typed)) return ready_in(held, *table);
  TableLibrary library(table_folders(search));
  RulebookBuilder builder = start_rulebook(library, search, held);
  const Table& chosen = choose_table(library, typed, !search.is_restricted, true);
  builder.add_last(chosen);
  const Rulebook rulebook = finish_rulebook(std::move(builder));
  if (typed.find('#') == std::string::npos) tell_of_extras(library, chosen, rulebook);
  const Table& table = rulebook.table(chosen.name);
  return ready_in(rulebook, table.replaces.empty() ? table : rulebook.table(table.replaces));
}

Words given_table_names(const TableSearch& search) {
  TableLibrary library(search.folders);
  Words names;
  for (const Table* table : library.players_tables()) {
    if (table->fault.empty() && table->replaces.empty()) names.push_back(table->name);
  }
  return names;
}

Rulebook rulebook_for(const Game& game, const TableSearch& search, const Words& also) {
  const Words folders = table_folders(search);
  if (folders.empty()) return {};
  TableLibrary library(folders);
  RulebookBuilder builder = start_rulebook(library, search, {});
  // A campaign keeps its tables, so it must not start without one that the player meant it to have.
  for (const auto& [name, fault] : builder.faults()) {
    if (name.starts_with(game.id + "/")) throw BadInput(fault);
  }
  for (const Table& blank : game.wanted_tables()) {
    if (const Table* table = find_players_table(library, blank.name)) builder.add_as(*table, blank.name);
  }
  for (const Table* table : also.empty() ? std::vector<const Table*>{} : library.players_tables()) {
    if (table->fault.empty() && has_word(also, table->name)) builder.add(*table);
  }
  return finish_rulebook(std::move(builder));
}

}  // namespace starlane::cli
