#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "oracle/library.hpp"
#include "oracle/rulebook.hpp"

namespace starlane {

/// Copies tables from a library into a rulebook, each with those that it links to and with its links spelt in full,
/// so that the rulebook can be saved and used where the library is not.
class RulebookMaker {
 public:
  /// Starts with the player's replacements. A broken one fails only the rolls that need it.
  /// The player's tables in `held`, such as a campaign's, come before the library's.
  explicit RulebookMaker(TableLibrary& library, const Rulebook& held = {});

  /// Adds a table of the library; a built-in one needs no adding.
  void add(const Table& table) { add_as(table, table.name); }
  void add_as(const Table& table, const std::string& name);

  /// The errors of broken replacements, by the name of the table that each would replace.
  const std::map<std::string, std::string>& faults() const { return faults_; }
  /// About files that mean to replace a table that does not exist.
  const Words& warnings() const { return warnings_; }

  Rulebook make() && { return Rulebook(std::move(tables_), std::move(faults_)); }

 private:
  void add_replacement(TableSource& source, const std::string& declared);
  /// With its links spelt in full; the tables that they lead to join `pending_`.
  Table bound(const Table& table);
  std::string bound_text(const Table& table, const std::string& text);
  void add_pending();

  TableLibrary& library_;
  std::vector<Table> tables_;
  std::set<std::string> names_;
  std::vector<const Table*> pending_;
  std::map<std::string, std::string> replaced_by_;
  std::map<std::string, std::string> faults_;
  Words warnings_;
};

/// The full name of the built-in table that `replaces:` means, or the words as they are if there is no one such.
std::string replaced_name(std::string_view typed);

/// The player's table for a name such as "five-parsecs/loot": one that is called that, or just "loot", and is not
/// blank.
const Table* find_wanted(TableLibrary& library, const std::string& name);

}  // namespace starlane
