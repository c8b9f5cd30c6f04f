#pragma once

#include "oracle/rulebook_builder.hpp"

namespace starlane {
class TableLibrary;
struct Game;
}  // namespace starlane

namespace starlane::cli {

/// Where a command may look for the player's tables.
struct TableSearch {
  /// The folders of `--tables`.
  Words folders;
  /// If set, the command reads neither the player's own folder nor any file that it names.
  bool is_restricted = false;
};

bool is_folder(const std::string& path);
/// Where the player keeps tables: $XDG_DATA_HOME/starlane/tables, which may not exist yet.
std::optional<std::string> own_table_folder();
/// The folders of `--tables`, and then the player's own.
Words table_folders(const TableSearch& search);

/// Finds the table that a user named as TABLE or FILE[#TABLE]. Replacements of built-in tables are not applied.
/// `is_last_choice` promises that the library will be asked only for this table and those that it links to.
const Table& choose_table(TableLibrary& library, const std::string& typed, bool may_open_files = true,
                          bool is_last_choice = false);

/// The file and the name in FILE[#TABLE], if there is such a file.
std::optional<std::pair<std::string, std::string>> file_and_table(const std::string& typed);

/// The names of the tables, for completion.
Words table_words(const TableSearch& search);

/// Empty copies of the tables that a game uses if the player enters them from the book.
std::vector<Table> all_wanted_tables();

/// The built-in tables with their replacements: first those that a campaign has `held`, then those in the folders.
Rulebook rulebook_of(const TableSearch& search, const Rulebook& held = {});

/// Like `rulebook_of`, and adds the player's tables that the game asks for, such as "five-parsecs/loot" or "loot".
/// It also adds any of the player's tables that are named in `also`.
Rulebook rulebook_for(const Game& game, const TableSearch& search, const Words& also = {});
/// The names of the tables in the folders of `--tables`.
Words given_table_names(const TableSearch& search);

/// A table, and the rulebook that holds the tables it links to.
struct ReadyTable {
  std::shared_ptr<const Table> table;
  Rulebook rulebook;
};

/// Finds TABLE or FILE[#TABLE]. For a built-in table that the player has replaced, it gives the replacement.
/// `held` has a campaign's tables.
ReadyTable ready_table(const TableSearch& search, const std::string& typed, const Rulebook& held = {});

}  // namespace starlane::cli
