#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "document/text_file.hpp"
#include "oracle/table.hpp"

namespace starlane {

/// Files of tables that a folder may hold, with its subfolders.
inline constexpr std::size_t max_table_files = 20'000;

/// A file of the player's tables, which is read when it is first needed.
class TableSource {
 public:
  /// `stem` is what the file is called, and `name` that or whatever else keeps it apart from the others.
  TableSource(std::string path, std::string stem, std::string name)
      : path_(std::move(path)), stem_(std::move(stem)), name_(std::move(name)) {}

  const std::string& path() const { return path_; }
  const std::string& stem() const { return stem_; }
  const std::string& name() const { return name_; }

  /// A file's only table has the file's name, and several are "file/table". A broken file is bad input every time.
  const std::vector<Table>& tables();
  /// Why it cannot be read; empty if it can.
  const std::string& fault();
  bool holds(const Table& table) const;

  /// Its tables that answer to the end of a name path: by their names if any do, else by their aliases.
  std::vector<const Table*> answering_to(const std::string& path);
  /// The table that the file as a whole stands for, if there is one: its only one, `main`, or its namesake.
  const Table* main_table();

  /// The value of a line such as `replaces: …`, found without parsing so that it is cheap, and works on a broken file.
  std::string declared(std::string_view key) const;

 private:
  void read();

  std::string path_;
  std::string stem_;
  std::string name_;
  std::vector<Table> tables_;
  std::optional<std::string> fault_;
  /// Indices of tables, by each tail of their names and of their aliases.
  std::map<std::string, std::vector<std::size_t>> by_name_;
  std::map<std::string, std::vector<std::size_t>> by_alias_;
};

/// The table files in a folder and its subfolders, as paths from it, in order. Hidden ones are left out.
Words table_files_in(const std::string& folder);

/// Whether the name path `tail` is all of `path`, or its last steps.
bool path_ends_with(std::string_view path, std::string_view tail);

}  // namespace starlane
