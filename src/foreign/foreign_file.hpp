#pragma once

#include <optional>

#include "document/text_file.hpp"
#include "sector/region.hpp"

// Sector files in other programs' formats. Starlane reads them as they are, and never writes back into one.

namespace starlane {

enum class ForeignFormat {
  /// Traveller's T5 with tabs, or the same as a spreadsheet saves it.
  traveller_table,
  traveller_columns,
  legacy_sec,
  /// The JSON of Sectors Without Number.
  swn,
  /// Rows with a hex and a name.
  hex_list
};

/// As `decode_text`, but it also takes a legacy SEC file in Windows-1252, as that format is defined.
TextFile decode_sector_text(const std::string& name, std::string bytes);
/// Nothing for a file of starlane's own, or for one that holds no sector.
std::optional<ForeignFormat> foreign_format_of(const TextFile& file);
constexpr bool is_traveller(ForeignFormat format) { return format <= ForeignFormat::legacy_sec; }

/// `metadata` is the XML that lies beside a Traveller file.
Region read_foreign_sector(const TextFile& file, ForeignFormat format, const std::optional<TextFile>& metadata,
                           const Warn& warn);

}  // namespace starlane
