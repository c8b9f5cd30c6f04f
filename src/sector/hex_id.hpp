#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "core/enums.hpp"
#include "core/hex.hpp"

// How sectors lie on the plane of hexes, and what their hexes are called.

namespace starlane {

/// Whose grid a map has: the sector rules', Traveller's, or that of Sectors Without Number.
enum class GridKind : std::uint8_t { starlane, traveller, swn };
constexpr auto enum_ids(GridKind /*tag*/) { return ids("starlane", "traveller", "swn"); }

/// The first column of a sector sits low in the sector rules, and high on the two other grids. Sectors on those grids
/// therefore start one column to the right, and so distances, paths and drawings need not know the grid.
class SectorGrid {
 public:
  SectorGrid() = default;
  explicit SectorGrid(GridKind kind) : kind_(kind) {}

  GridKind kind() const { return kind_; }
  /// Whether a hex is called by its column and row in the sector, as in 1910, and not as in C0310.
  bool is_numbered() const { return kind_ != GridKind::starlane; }

  /// The top left hex of the sector at this column and row of sectors.
  Hex first_hex_of(Hex position) const {
    return {(position.column * sector_columns) + shift(), position.row * sector_rows};
  }
  /// Which sector the hex lies in, as a column and a row of sectors.
  Hex sector_position_of(Hex hex) const;
  /// The hex's column and row within its sector, from 0.
  Hex within_sector(Hex hex) const;
  /// 0 for subsector A to 15 for P.
  int subsector_of(Hex hex) const;
  /// The top left hex of the subsector that holds `hex`.
  Hex subsector_corner(Hex hex) const;
  /// The hex's column and row within its subsector, from 0.
  Hex within_subsector(Hex hex) const;

  /// The last part of the hex's id: "C0310", or "1910" on a numbered grid.
  std::string tail_of(Hex hex) const { return tail_within_sector(within_sector(hex)); }
  std::string tail_within_sector(Hex inner) const;
  /// The four digits of the tail, without any letter.
  std::string number_of(Hex hex) const;
  /// Whether it has the form of a tail, on the grid or off it. A numbered grid takes the lettered form too.
  bool looks_like_a_tail(std::string_view text) const;
  /// Returns the hex within its sector, or why it is off the grid. The text must pass `looks_like_a_tail`.
  std::variant<Hex, std::string> read_tail(std::string_view tail) const;

  bool operator==(const SectorGrid&) const = default;

 private:
  int shift() const { return is_numbered() ? 1 : 0; }
  int first_number() const { return kind_ == GridKind::swn ? 0 : 1; }

  GridKind kind_ = GridKind::starlane;
};

/// The full id of a hex, such as ORT-CAS-C0304: the region, the sector, and the "tail" of subsector, column and row.
struct HexId {
  std::string region;
  std::string sector;
  /// Within the sector: {0, 0} to {31, 39}.
  Hex hex;
  SectorGrid grid = {};

  bool operator==(const HexId&) const = default;
};

std::string to_string(const HexId& id);
/// A malformed id, or one that is off the grid, is bad input.
HexId parse_hex_id(std::string_view text, SectorGrid grid, SourceLocation location = {});
std::optional<HexId> try_parse_hex_id(std::string_view text, SectorGrid grid);
/// Whether this can be a region's or a sector's code.
bool is_code(std::string_view text);
/// 0 for subsector A to 15 for P, for a hex that is counted within its sector.
int subsector_holding(Hex inner);
/// The index in id order, from 0, of a hex that is counted within its sector.
int id_order_of(Hex inner);
/// The number of the subsector with this letter. Any other text is bad input.
int parse_subsector(std::string_view letter, SourceLocation location = {});
constexpr char subsector_letter(int subsector) { return static_cast<char>('A' + subsector); }

}  // namespace starlane
