#pragma once

#include <functional>
#include <string>

#include "document/text_file.hpp"
#include "engine/line_list.hpp"
#include "engine/snapshot.hpp"
#include "oracle/table.hpp"

namespace starlane {

/// Version 2 adds `story`, and the kinds of journal entry that come with it. A save stays at 1 until it needs them.
inline constexpr int story_save_version = 2;

/// A campaign's file: several YAML documents, of which a command parses only the first and the sector.
struct Save {
  /// Where the game is named, for a message if there is no such game.
  SourceLocation location;
  int version = 1;
  std::string game;
  std::string seed;
  int session = 1;
  Snapshot now;
  /// A sector file, or nothing.
  std::string sector;
  SourceLocation sector_location;
  LineList tables;
  LineList ledger;
  LineList journal;
  LineList undo;
  LineList redo;
  /// A snapshot from before each answer of the latest action.
  LineList answers;
  /// The checksum did not match, so something else wrote to the file, and every part of it has been checked.
  bool was_edited = false;
};

struct SavedTable {
  Table table;

  Node to_node() const;
  static SavedTable from_node(const Node& node);
};

/// Whether the file says that it is a save, whatever else may be wrong with it.
bool is_save(const TextFile& file);
Save read_save(TextFile file);
/// Hands the file to `write` in pieces, so that a long one is never copied whole.
void write_save(const Save& save, const std::function<void(std::string_view)>& write);
std::string save_bytes(const Save& save);

}  // namespace starlane
