#include <algorithm>
#include <filesystem>

#include "cli/oracle/table_report.hpp"
#include "cli/oracle/table_verbs.hpp"
#include "cli/play/games.hpp"
#include "core/input_files.hpp"
#include "engine/save_file.hpp"
#include "games/five_parsecs/book/learned_tables.hpp"
#include "games/five_parsecs/game.hpp"
#include "oracle/builtin_tables.hpp"
#include "oracle/table_check.hpp"
#include "oracle/table_file.hpp"

namespace starlane::cli {
namespace {

/// The first folder of `--tables`, or else the player's own folder.
std::string folder_to_fill(const TablesRequest& request) {
  if (!request.search.folders.empty()) return request.search.folders.front();
  if (const auto own = own_table_folder()) return *own;
  throw BadInput("neither HOME nor XDG_DATA_HOME is set, so name a folder with --tables DIR");
}

bool is_stored(const std::filesystem::path& path) {
  std::error_code no_such_file;
  return std::filesystem::exists(std::filesystem::symlink_status(path, no_such_file));
}

void store_table_file(const std::filesystem::path& path, std::string_view bytes) {
  std::error_code error;
  std::filesystem::create_directories(path.parent_path(), error);
  if (error) throw SystemFailure(formatted("cannot make {}: {}", path.parent_path().string(), error.message()));
  write_file(path.string(), bytes);
}

/// A file that has been read and checked, and the path to copy it to.
struct TableImport {
  std::string bytes;
  std::filesystem::path target;
};

std::string imported_file_name(const std::string& path, const TablesRequest& request) {
  const std::string wanted = request.new_name.value_or(std::string(split(path, '/').back()));
  const bool has_extension = is_table_extension(extension_of(wanted));
  const std::string extension = extension_of(has_extension ? wanted : path);
  const std::string stem = name_path(has_extension ? wanted.substr(0, wanted.size() - extension.size()) : wanted);
  if (!is_table_extension(extension) || stem.empty()) {
    throw BadInput({path, 0},
                   "give it a name with the right extension, as in --as loot.md (or .csv, .tsv, .txt, .yaml, .json)");
  }
  return stem + "." + extension;
}

TableImport prepare_import(const std::string& path, const TablesRequest& request) {
  const std::string name = imported_file_name(path, request);
  note_input_file(path);
  TableImport import{read_bytes(path), std::filesystem::path(folder_to_fill(request)) / name};
  const bool keeps_kind = extension_of(path) == extension_of(name);
  Table first = read_table_file(decode_text(keeps_kind ? path : name, import.bytes)).front();
  if (!first.replaces.empty()) {
    first.replaces = full_builtin_name(first.replaces);
    as_replacement(first);
  }
  if (!request.may_replace && is_stored(import.target) && read_bytes(import.target.string()) != import.bytes) {
    throw Refused(
        formatted("{} is already there; --force replaces it, and --as NAME keeps both", import.target.string()));
  }
  return import;
}

void describe_import(TableLibrary& library, const std::string& path, Report& report, Words& names) {
  LinkGraph links(library);
  for (const Table& table : library.open(path).tables()) {
    Node item = Node::map({{"name", table.name}, {"file", path}, {"rows", table.rows.size()}});
    const std::string replaces = table.replaces.empty() ? "" : full_builtin_name(table.replaces);
    if (!replaces.empty()) item.add("replaces", replaces);
    report.data.find("tables")->push(std::move(item).styled(Node::Style::one_line));
    report.page.line_of({"Imported ",
                         {table.name, Tone::accent},
                         formatted(" ({}){}", counted(std::ssize(table.rows), "row"),
                                   replaces.empty() ? "" : ", which now replaces " + replaces)});
    names.push_back(table.name);
    for (const TableDoubt& doubt : table.doubts) warn(doubt_line(doubt));
    for (const TableFault& fault : check_table(table, links)) {
      if (fault.fails()) warn(at_location(fault.location, fault.text));
    }
  }
}

/// The tables that the operands name, or all of them if there are no operands.
std::vector<Table> tables_named(std::vector<Table> tables, const Words& operands) {
  const Words known = collect_words(all_wanted_tables(), &Table::name);
  const auto is_meant = [](const std::string& name, const std::string& typed) {
    return path_ends_with(name, name_path(typed)) || name.starts_with(name_path(typed) + "/");
  };
  for (const std::string& typed : operands) {
    if (std::ranges::none_of(known, [&](const auto& name) { return is_meant(name, typed); }))
      throw BadInput(unknown_word("wanted table", typed, known));
  }
  std::erase_if(tables, [&](const Table& table) {
    const auto names_it = [&](const std::string& typed) { return is_meant(table.name, typed); };
    return !operands.empty() && std::ranges::none_of(operands, names_it);
  });
  return tables;
}

/// The blank tables have the dice that the campaign has been given, if there is a campaign.
std::vector<Table> blanks_for(const TablesRequest& request) {
  std::vector<Table> blanks = all_wanted_tables();
  const SaveFile file(request.save);
  if (!request.is_save_named && !file.exists()) return blanks;
  try {
    const Play play = file.open(all_games());
    if (play.game().id != five_parsecs::game().id) return blanks;
    for (const Table& blank : five_parsecs::blank_tables_for(play.campaign().state()))
      *std::ranges::find(blanks, blank.name, &Table::name) = blank;
  } catch (const Error& error) {
    if (request.is_save_named) throw;
    warn(formatted("the campaign's dice are not used: {}", error.what()));
  }
  return blanks;
}

Report written_report(const Words& written) {
  return {.data = Node::map({{"written", Node::list({written.begin(), written.end()}).styled(Node::Style::block)}}),
          .bare = joined(written, "\n")};
}

bool holds_only_blanks(const std::string& path) {
  try {
    return std::ranges::all_of(read_table_file(decode_text(path, read_bytes(path))),
                               [](const Table& table) { return table.fault.empty() && table.is_blank(); });
  } catch (const BadInput&) {
    return false;
  }
}

/// Why a learned table cannot be written to `path`, or an empty string if it can. `own` is the player's table of that
/// name, which is null if it is missing or blank.
std::string reason_to_leave(const Table* own, const std::filesystem::path& path, bool may_replace) {
  if (own == nullptr)
    return is_stored(path) && !holds_only_blanks(path.string()) ? "its file holds something else" : "";
  if (!is_stored(path)) return "you keep it in another file, which starlane does not rewrite";
  return may_replace ? "" : "its file has rows already; --force adds to them, and drops any comments";
}

}  // namespace

void import_tables(const Words& operands, const TablesRequest& request) {
  if (operands.empty()) throw BadInput("tables import needs a FILE");
  if (operands.size() > 1 && request.new_name) throw BadInput("--as names one file, so import one at a time");
  Output output(request.output);
  std::vector<TableImport> imports;
  for (const std::string& path : operands) {
    TableImport import = prepare_import(path, request);
    if (std::ranges::count(imports, import.target, &TableImport::target) > 0) {
      throw BadInput({path, 0}, "another of these files has the same name; import it on its own with --as NAME");
    }
    imports.push_back(std::move(import));
  }
  output.flush();
  for (const TableImport& import : imports) store_table_file(import.target, import.bytes);

  TableLibrary library(table_folders(request.search));
  Report report{.data = Node::map({{"tables", Node::list()}})};
  Words names;
  for (const TableImport& import : imports) describe_import(library, import.target.string(), report, names);
  report.bare = joined(names, "\n");
  output.finish_with(report);
}

void write_blank_tables(const Words& operands, const TablesRequest& request) {
  const std::vector<Table> blanks = tables_named(blanks_for(request), operands);
  Output output(request.output);
  const std::string folder = folder_to_fill(request);
  TableLibrary library({folder});
  Words written;
  for (const Table& blank : blanks) {
    const std::filesystem::path path = std::filesystem::path(folder) / (blank.name + ".yaml");
    if (is_stored(path) || find_players_table(library, blank.name) != nullptr) continue;
    Node document = table_to_node(blank);
    document.erase("name");
    store_table_file(path,
                     "# Copy the rows from your book, a line each. Until one is filled in, this file is ignored.\n" +
                         to_yaml(document));
    written.push_back(path.string());
  }
  Report report = written_report(written);
  report.page.line(written.empty() ? formatted("Nothing to write: they are all in {}.", folder)
                                   : formatted("Wrote {} in {}.", counted(std::ssize(written), "blank table"), folder));
  output.finish_with(report);
}

void write_learned_tables(const Words& operands, const TablesRequest& request) {
  const Play play = SaveFile(request.save).open(all_games());
  if (play.game().id != five_parsecs::game().id)
    throw Refused(formatted("only a Five Parsecs campaign keeps rows, and {} is not one", request.save));
  const std::vector<Table> tables =
      tables_named(five_parsecs::learned_tables(play.campaign().state(), play.setting()), operands);
  Output output(request.output);
  const std::string folder = folder_to_fill(request);
  TableLibrary library({folder});
  Words written;
  for (const Table& learned : tables) {
    const std::filesystem::path path = std::filesystem::path(folder) / (learned.name + ".yaml");
    const Table* own = find_players_table(library, learned.name);
    if (const std::string why = reason_to_leave(own, path, request.may_replace); !why.empty()) {
      warn(formatted("{} was left alone: {}", learned.name, why));
      continue;
    }
    Node document = table_to_node(own != nullptr ? five_parsecs::with_learned_rows(*own, learned) : learned);
    document.erase("name");
    store_table_file(path, to_yaml(document));
    written.push_back(path.string());
  }
  Report report = written_report(written);
  report.page.line(tables.empty() ? "Nothing to write: the campaign has kept no such rows."
                                  : formatted("Wrote {} in {}.", counted(std::ssize(written), "table"), folder));
  output.finish_with(report);
}

}  // namespace starlane::cli
