#pragma once

#include <string>

#include "document/text_file.hpp"
#include "document/write.hpp"
#include "sector/region.hpp"

namespace starlane {

/// The `format` of the oldest version that can hold the region, so that older releases open all the files they can.
std::string sector_format_of(const Region& region);

/// Reads YAML, JSON, TSV or CSV. The parsed YAML or JSON is left in `document`, if that is given.
Region read_region(const TextFile& file, const Warn& warn, Node* document = nullptr);
/// Reads a region and returns its `players_view`. Warnings quote nothing from the file but a key that looks like
/// `hidden`.
Region read_players_view(const TextFile& file, const Warn& warn);
/// The same for a file that `read` makes the region of.
Region read_players_view(const TextFile& file, const Warn& warn, const std::function<Region(const Warn&)>& read);
Region region_from_node(const Node& document);
/// Whether the file is rows of cells, rather than YAML or JSON.
bool is_sector_table(const TextFile& file);
/// Warns of each unknown key that looks like a misspelling of a known one. For the players it warns only of a
/// misspelt or misplaced `hidden`, because that mistake reveals a secret.
void warn_of_mistyped_keys(const Region& region, Audience audience, const Warn& warn);

/// Looks a key up, ignoring case. Null if it is absent.
const Node* find_key(const Node& map, std::string_view key);
/// Takes three or six hex digits, with or without #, and returns "#rrggbb".
std::string parse_colour(std::string_view typed, SourceLocation location = {});

/// These make the entries of the file's lists.
Node sector_entry(const Sector& sector);
Node polity_entry(const Region& region, const Polity& polity);
Node system_entry(const Region& region, const System& system);
Node route_entry(const Region& region, const Route& route);
Node former_route_entry(const Region& region, std::pair<Hex, Hex> ends);

/// Writes the sector file's keys, and finishes the stream.
void write_region(const Region& region, DocumentStream& stream);

}  // namespace starlane
