#pragma once

#include "cli/output.hpp"

// What `tables` can do. `operands` are the words after the verb.

namespace starlane::cli {

Formats tables_formats();

void list_tables(const Words& operands, const Arguments& arguments);
void show_table(const Words& operands, const Arguments& arguments);
void export_table(const Words& operands, const Arguments& arguments);
void check_tables(const Words& operands, const Arguments& arguments);
void import_tables(const Words& operands, const Arguments& arguments);
void list_wanted_tables(const Words& operands, const Arguments& arguments);
void write_blank_tables(const Words& operands, const Arguments& arguments);

}  // namespace starlane::cli
