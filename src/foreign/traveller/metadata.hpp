#pragma once

#include <map>

#include "document/text_file.hpp"
#include "sector/region.hpp"

// What a Traveller sector has beside its worlds. Traveller Map keeps it in an XML file.

namespace starlane {

/// Its ends are counted from the sector's first hex, and may lie in the sectors round it.
struct MetadataRoute {
  Hex from;
  Hex to;
  /// Such as "Trade". It is empty for most routes.
  std::string type;
  SourceLocation location = {};
};

struct TravellerMetadata {
  std::string name;
  std::optional<Hex> position;
  std::map<int, std::string> subsector_names;
  /// The names of the allegiances, by their codes.
  std::map<std::string, std::string> allegiances;
  std::vector<MetadataRoute> routes;
};

bool is_within_a_sector(Hex inner);

/// Reads the names that Traveller Map puts in the comments of a data file.
TravellerMetadata metadata_in_comments(const TextFile& file);
/// Adds what the XML says, which wins over what `metadata` has already.
void read_metadata_xml(const TextFile& file, TravellerMetadata& metadata, const Warn& warn);
/// Writes the XML. If `original` is given, that is changed only where it disagrees, and so keeps its borders, labels
/// and credits. `has_system` says which of its routes the map could have held.
std::string metadata_xml(const TravellerMetadata& metadata, const std::string& original,
                         const std::function<bool(Hex)>& has_system);

}  // namespace starlane
