#pragma once

#include <cstdlib>

#include "core/files.hpp"
#include "foreign/foreign_file.hpp"
#include "support/shell.hpp"

namespace starlane::test {

struct Imported {
  Region region;
  std::string warnings;
};

inline Imported imported(const std::string& bytes, const std::string& xml = {}) {
  const TextFile file = decode_sector_text("s.txt", bytes);
  Imported read;
  read.region = read_foreign_sector(file, foreign_format_of(file).value(),
                                    xml.empty() ? std::nullopt : std::optional(TextFile{"s.xml", xml}),
                                    [&](const std::string& warning) { read.warnings += warning + '\n'; });
  return read;
}

inline std::string fixture(const std::string& name) {
  return read_bytes(source_path("tests/foreign/fixtures/" + name));
}

/// The distance between two hexes of a Traveller map, whose even columns sit half a hex lower. It is worked out from
/// the centres of the hexes, and shares no code with the program.
inline int traveller_distance(Hex one, Hex other) {
  const auto half_rows = [](Hex hex) { return (2 * hex.row) + (hex.column % 2 == 0 ? 1 : 0); };
  const int across = std::abs(one.column - other.column);
  return across + (std::max(std::abs(half_rows(one) - half_rows(other)) - across, 0) / 2);
}

}  // namespace starlane::test
