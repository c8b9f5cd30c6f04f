#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "document/node.hpp"
#include "document/text_file.hpp"
#include "oracle/table.hpp"

// One reader for each kind of file. Each names its tables as the file does, and leaves the rest to table_file.hpp.

namespace starlane {

/// Pipe tables, or lists if there are none.
std::vector<Table> read_markdown_tables(const TextFile& file);
bool holds_pipe_table(std::string_view text);

/// CSV or TSV.
Table read_delimited_table(const TextFile& file);

/// Numbered rows as pasted from a PDF, or one item a line.
std::vector<Table> read_text_tables(const TextFile& file);

bool is_foundry_table(const Node& document);
Table read_foundry_table(const Node& document);

/// Every `oracle_rollable`, wherever it is in the tree.
std::vector<Table> read_datasworn_tables(const Node& document);

/// Datasworn's YAML has anchors such as `&Row.0`. YAML allows the dot but libyaml does not, so this respells them.
TextFile with_plain_anchors(TextFile file);

/// A file's name without its folder and extension.
std::string_view stem_of(std::string_view path);

}  // namespace starlane
