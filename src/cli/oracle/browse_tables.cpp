#include <algorithm>

#include "cli/oracle/table_report.hpp"
#include "cli/oracle/table_verbs.hpp"
#include "core/input_files.hpp"
#include "oracle/builtin_tables.hpp"

namespace starlane::cli {
namespace {

bool table_mentions(const Table& table, const Words& words, bool in_rows) {
  std::string text = table.name + " " + table.title + " " + joined(table.aliases);
  if (in_rows) {
    for (const TableRow& row : table.rows) text += " " + row.text;
  }
  text = slug(text);
  return std::ranges::all_of(words,
                             [&](const std::string& word) { return text.find(slug(word)) != std::string::npos; });
}

/// The tables whose names or titles hold every word, or if there are none, those whose rows do.
std::vector<const Table*> tables_mentioning(TableLibrary& library, const Rulebook& held, const Words& words) {
  std::vector<const Table*> all;
  for (const std::string& name : builtin_table_names()) {
    if (!words.empty() || !name.starts_with("oracle/parts/")) all.push_back(find_builtin_table(name));
  }
  for (const Table* table : library.players_tables()) all.push_back(table);
  for (const Table& table : held.players_tables()) {
    if (std::ranges::count(all, table.name, &Table::name) == 0) all.push_back(&table);
  }
  std::vector<const Table*> found;
  for (const bool in_rows : {false, true}) {
    if (!found.empty()) break;
    std::ranges::copy_if(all, std::back_inserter(found),
                         [&](const Table* table) { return table_mentions(*table, words, in_rows); });
  }
  return found;
}

std::string one_table_named(const Words& operands, std::string_view verb) {
  if (operands.empty())
    throw BadInput(formatted("tables {} needs a TABLE or FILE; 'starlane tables list' shows the tables", verb));
  return joined(operands);
}

}  // namespace

Report table_list_report(const Words& operands, const TableSearch& search, const Rulebook& held) {
  TableLibrary library(table_folders(search));
  for (TableSource& source : library.sources()) {
    if (!source.fault().empty()) {
      if (!source.is_minor()) warn(source.fault());
      continue;
    }
    for (const Table& table : source.tables()) {
      if (!table.fault.empty()) warn(table.fault);
    }
  }
  Node items = Node::list();
  std::vector<Spans> rows;
  Words names;
  for (const Table* table : tables_mentioning(library, held, operands)) {
    if (!is_builtin(*table)) note_input_file(table->location.file);
    const std::string dice = to_string(*table->parsed_dice);
    Node item =
        Node::map({{"name", table->name}, {"title", table->title}, {"dice", dice}, {"rows", table->rows.size()}});
    if (!is_builtin(*table)) item.add("file", table->location.file);
    if (!table->replaces.empty()) item.add("replaces", full_builtin_name(table->replaces));
    items.push(std::move(item).styled(Node::Style::one_line));
    const std::string note =
        table->replaces.empty() ? "" : formatted(" (replaces {})", full_builtin_name(table->replaces));
    rows.push_back(
        {{table->name, is_builtin(*table) ? Tone::plain : Tone::accent}, {dice, Tone::faint}, table->title + note});
    names.push_back(table->name);
  }
  Report report{.data = Node::map({{"tables", items}}), .bare = joined(names, "\n")};
  if (rows.empty()) report.page.line(formatted("No table mentions '{}'.", joined(operands)));
  report.page.grid({"Table", "Dice", "Title"}, std::move(rows));
  return report;
}

void list_tables(const Words& operands, const TablesRequest& request) {
  print(request.output, table_list_report(operands, request.search), sheet_formats());
}

void show_table(const Words& operands, const TablesRequest& request) {
  const ReadyTable ready = ready_table(request.search, one_table_named(operands, "show"));
  Output output(request.output, sheet_formats());
  output.finish_with(table_odds_report(*ready.table, {}, output.format()));
}

void export_table(const Words& operands, const TablesRequest& request) {
  Table table = *ready_table(request.search, one_table_named(operands, "export")).table;
  for (const TableDoubt& doubt : table.doubts) warn(doubt_line(doubt));
  if (find_builtin_table(table.name) != nullptr) table.replaces = table.name;
  Report report{.data = table_to_node(table)};
  report.data.erase("name");
  print(request.output, report, {.offered = {Format::yaml, Format::json}, .on_terminal = Format::yaml});
}

void list_wanted_tables(const Words& operands, const TablesRequest& request) {
  TableLibrary library(table_folders(request.search));
  Node items = Node::list();
  std::vector<Spans> rows;
  Words missing;
  for (const Table& blank : all_wanted_tables()) {
    if (!table_mentions(blank, operands, false)) continue;
    const Table* entered = find_players_table(library, blank.name);
    Node item = Node::map({{"name", blank.name}, {"title", blank.title}, {"at_hand", entered != nullptr}});
    if (entered != nullptr) item.add("file", entered->location.file);
    if (entered == nullptr) missing.push_back(blank.name);
    items.push(std::move(item).styled(Node::Style::one_line));
    rows.push_back({blank.name, entered != nullptr ? Span("yes", Tone::good) : Span("no", Tone::faint), blank.title});
  }
  Report report{.data = Node::map({{"tables", items}}), .bare = joined(missing, "\n")};
  report.page.grid({"Table", "Entered", "Title"}, std::move(rows));
  if (!missing.empty())
    report.page.gap().line("'starlane tables blank' writes a file for each, to fill in from your book.");
  print(request.output, report, sheet_formats());
}

}  // namespace starlane::cli
