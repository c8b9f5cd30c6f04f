#pragma once

#include "cli/oracle/table_input.hpp"
#include "cli/output.hpp"

// What `tables` can do. `operands` are the words after the verb.

namespace starlane::cli {

struct TablesRequest {
  TableSearch search;
  OutputRequest output;
  /// This is for `import`.
  std::optional<std::string> new_name;
  bool may_replace = false;
  /// The campaign that `blank` and `learned` read, and whether the player named it with `--save`.
  std::string save = {};
  bool is_save_named = false;
};

/// `held` has a campaign's tables, which are listed too.
Report table_list_report(const Words& operands, const TableSearch& search, const Rulebook& held = {});
void list_tables(const Words& operands, const TablesRequest& request);
void show_table(const Words& operands, const TablesRequest& request);
void export_table(const Words& operands, const TablesRequest& request);
void check_tables(const Words& operands, const TablesRequest& request);
void import_tables(const Words& operands, const TablesRequest& request);
void list_wanted_tables(const Words& operands, const TablesRequest& request);
void write_learned_tables(const Words& operands, const TablesRequest& request);
void write_blank_tables(const Words& operands, const TablesRequest& request);

}  // namespace starlane::cli
