#pragma once

#include <functional>
#include <string>

#include "document/text_file.hpp"
#include "document/write.hpp"
#include "sector/region.hpp"

namespace starlane {

/// Takes a message about something that was passed over or left out.
using Warn = std::function<void(const std::string&)>;

/// Reads YAML, JSON, TSV or CSV.
Region read_region(const TextFile& file, const Warn& warn);
Region region_from_node(const Node& document);

/// Writes the sector file's keys, and finishes the stream.
void write_region(const Region& region, DocumentStream& stream);

}  // namespace starlane
