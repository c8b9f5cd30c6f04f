#pragma once

#include "cli/output.hpp"
#include "foreign/foreign_file.hpp"

// Finds, reads and writes the files of a sector that is in another program's format.

namespace starlane::cli {

/// Reads the text of a sector in any format, or of a save. No output of this process may then replace it.
TextFile read_sector_text(const std::string& path);
/// The XML file with the same name as this one, whether or not there is one.
std::string metadata_path_of(const std::string& path);

/// Nothing if the file is one of starlane's own.
std::optional<Region> region_in_foreign_file(const TextFile& file, bool for_players);
/// For a command that changes a sector file. The refusal gives the command that makes one which can be changed.
void refuse_foreign_file(const TextFile& file);

/// Writes the worlds and finishes the output. The metadata goes beside `path`, if that is a file.
void export_to_traveller(Output& output, const std::string& path, const Region& region, const Sector& sector);

}  // namespace starlane::cli
