#include <array>

#include "cli/commands/flags/common_flags.hpp"
#include "cli/oracle/table_verbs.hpp"

namespace starlane::cli {
namespace {

struct TablesVerb {
  std::string_view name;
  std::string_view operands;
  std::string_view summary;
  void (*run)(const Words& operands, const TablesRequest& request);
};

constexpr std::array<TablesVerb, 8> tables_verbs{{
    {"list", "[WORD]...", "list every table, or those that mention the words", list_tables},
    {"show", "TABLE|FILE", "show a table's rows, each with its chance", show_table},
    {"check", "[TABLE|FILE|DIR]...", "find gaps, overlaps, unreachable rows and cycles", check_tables},
    {"import", "FILE...", "copy files into your folder, to be rolled by name", import_tables},
    {"export", "TABLE|FILE", "write a table as starlane's own YAML, ready to edit", export_table},
    {"wanted", "[WORD]...", "list the tables that a game uses if you enter them", list_wanted_tables},
    {"blank", "[TABLE]...", "write an empty file for each of those that is missing", write_blank_tables},
    {"learned", "[TABLE]...", "write the rows that a campaign has kept as your own files", write_learned_tables},
}};

Words tables_verb_names() { return collect_words(tables_verbs, &TablesVerb::name); }

void run_tables(const Arguments& arguments) {
  const Words& words = arguments.operands;
  const std::string name = words.empty() ? "list" : lower_case(words.front());
  if (name != "import") arguments.refuse({"as"}, "belongs to 'tables import'");
  if (name != "import" && name != "learned") arguments.refuse({"force"}, "belongs to 'tables import' and 'learned'");
  if (name != "blank" && name != "learned") arguments.refuse({"save"}, "belongs to 'tables blank' and 'learned'");
  if (arguments.defaults.is_safe && name != "list" && name != "show")
    throw BadInput("only 'tables list' and 'tables show' are allowed here");
  const TablesRequest request{table_search(arguments),
                              output_request(arguments),
                              arguments.text("as"),
                              arguments.has("force"),
                              arguments.text("save").value_or(arguments.defaults.save.value_or("starlane-save.yaml")),
                              arguments.has("save")};
  for (const TablesVerb& verb : tables_verbs) {
    if (verb.name == name) return verb.run({words.begin() + (words.empty() ? 0 : 1), words.end()}, request);
  }
  throw BadInput(unknown_word("verb", name, tables_verb_names()));
}

}  // namespace

Command tables_command() {
  std::vector<Spans> verbs;
  for (const TablesVerb& verb : tables_verbs)
    verbs.push_back({formatted("{} {}", verb.name, verb.operands), verb.summary});
  Page details;
  details.facts(std::move(verbs)).gap();
  details.line("Both show and check report what was guessed about a file, and how to settle it.").gap();
  details.line(
      "Your folder is $XDG_DATA_HOME/starlane/tables, or ~/.local/share/starlane/tables. With --tables, import, "
      "blank and learned write to that folder instead.");
  return {
      .name = "tables",
      .group = Group::oracle,
      .summary = "List, show, check and import tables",
      .operands = "[VERB [TABLE|FILE]...]",
      .most_operands = no_limit,
      .first_words = tables_verb_names(),
      .details = details,
      .flags = flags({{{"as", "NAME", "Import under this name"},
                       {.name = "force", .help = "Import over a file of the same name, or add learned rows to it"},
                       {"save", "FILE", "The campaign that blank and learned read"},
                       tables_flag()},
                      output_flags(sheet_formats())}),
      .examples = {{"starlane tables list port", "search by name and title"},
                   {"starlane tables show star-trader/news", "one table, with its odds"},
                   {"starlane tables export star-trader/news -o my-news.yaml", "start a replacement"},
                   {"starlane tables check my-news.yaml", "look for faults"},
                   {"starlane tables import my-news.yaml --tables house-rules", "put it in a folder of tables"}},
      .run = run_tables,
      .next_words =
          [](const Arguments& so_far) {
            return so_far.operands.empty() || so_far.operands.front() == "import" ? Words{}
                                                                                  : table_words(table_search(so_far));
          },
  };
}

}  // namespace starlane::cli
