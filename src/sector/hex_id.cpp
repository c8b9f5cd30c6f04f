#include "sector/hex_id.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace starlane {
namespace {

constexpr std::size_t number_length = 4;
constexpr std::size_t longest_code = 16;

constexpr int floor_of(int number, int divisor) { return (number - (number < 0 ? divisor - 1 : 0)) / divisor; }
constexpr int remainder_of(int number, int divisor) { return number - (floor_of(number, divisor) * divisor); }

bool is_ascii_digit(char character) { return character >= '0' && character <= '9'; }
bool is_ascii_letter(char character) { return (character | ' ') >= 'a' && (character | ' ') <= 'z'; }

int two_digits_at(std::string_view text, std::size_t at) { return ((text[at] - '0') * 10) + (text[at + 1] - '0'); }

std::string four_digits(int column, int row) {
  const auto digit = [](int number) { return static_cast<char>('0' + number); };
  return {digit(column / 10), digit(column % 10), digit(row / 10), digit(row % 10)};
}

std::variant<HexId, std::string> read_hex_id(std::string_view text, SectorGrid grid) {
  const auto parts = split(trimmed(text), '-');
  // An id has one spelling, because edits find a file's entries by it.
  if (parts.size() != 3 || !is_code(parts[0]) || !is_code(parts[1]) || !grid.looks_like_a_tail(parts[2]) ||
      grid.is_numbered() != (parts[2].size() == number_length)) {
    return formatted("'{}' is not an id such as ORT-CAS-{}", text, grid.tail_within_sector({18, 3}));
  }
  const auto tail = grid.read_tail(parts[2]);
  if (const auto* why = std::get_if<std::string>(&tail)) return formatted("{} is off the grid: {}", text, *why);
  return HexId{std::string(parts[0]), std::string(parts[1]), std::get<Hex>(tail), grid};
}

}  // namespace

Hex SectorGrid::sector_position_of(Hex hex) const {
  return {floor_of(hex.column - shift(), sector_columns), floor_of(hex.row, sector_rows)};
}

Hex SectorGrid::within_sector(Hex hex) const {
  return {remainder_of(hex.column - shift(), sector_columns), remainder_of(hex.row, sector_rows)};
}

int SectorGrid::subsector_of(Hex hex) const { return subsector_holding(within_sector(hex)); }

Hex SectorGrid::subsector_corner(Hex hex) const {
  const auto [column, row] = within_subsector(hex);
  return {hex.column - column, hex.row - row};
}

Hex SectorGrid::within_subsector(Hex hex) const {
  return {remainder_of(hex.column - shift(), subsector_columns), remainder_of(hex.row, subsector_rows)};
}

std::string SectorGrid::tail_within_sector(Hex inner) const {
  if (is_numbered()) return four_digits(inner.column + first_number(), inner.row + first_number());
  return subsector_letter(subsector_holding(inner)) +
         four_digits((inner.column % subsector_columns) + 1, (inner.row % subsector_rows) + 1);
}

std::string SectorGrid::number_of(Hex hex) const { return tail_of(hex).substr(is_numbered() ? 0 : 1); }

bool SectorGrid::looks_like_a_tail(std::string_view text) const {
  const bool has_letter = !text.empty() && is_ascii_letter(text.front());
  if (has_letter) text.remove_prefix(1);
  return (has_letter || is_numbered()) && text.size() == number_length && std::ranges::all_of(text, is_ascii_digit);
}

std::variant<Hex, std::string> SectorGrid::read_tail(std::string_view tail) const {
  if (tail.size() == number_length) {
    const int first = first_number();
    const Hex inner{two_digits_at(tail, 0) - first, two_digits_at(tail, 2) - first};
    if (inner.column < 0 || inner.column >= sector_columns)
      return formatted("a sector's columns run from {:02} to {}", first, first + sector_columns - 1);
    if (inner.row < 0 || inner.row >= sector_rows)
      return formatted("a sector's rows run from {:02} to {}", first, first + sector_rows - 1);
    return inner;
  }
  const int subsector = (tail[0] | ' ') - 'a';
  const int column = two_digits_at(tail, 1);
  const int row = two_digits_at(tail, 3);
  if (subsector >= subsectors_across * subsectors_across) return "subsectors run from A to P";
  if (column < 1 || column > subsector_columns) return "a subsector's columns run from 01 to 08";
  if (row < 1 || row > subsector_rows) return "a subsector's rows run from 01 to 10";
  return Hex{((subsector % subsectors_across) * subsector_columns) + column - 1,
             ((subsector / subsectors_across) * subsector_rows) + row - 1};
}

bool is_code(std::string_view text) {
  const auto fits = [](char byte) {
    return is_ascii_letter(byte) || is_ascii_digit(byte) || static_cast<unsigned char>(byte) >= 0x80U;
  };
  return !text.empty() && text.size() <= longest_code && std::ranges::all_of(text, fits);
}

std::string to_string(const HexId& id) {
  return id.region + '-' + id.sector + '-' + id.grid.tail_within_sector(id.hex);
}

HexId parse_hex_id(std::string_view text, SectorGrid grid, SourceLocation location) {
  auto read = read_hex_id(text, grid);
  if (const auto* why = std::get_if<std::string>(&read)) throw BadInput(location, *why);
  return std::get<HexId>(std::move(read));
}

std::optional<HexId> try_parse_hex_id(std::string_view text, SectorGrid grid) {
  auto read = read_hex_id(text, grid);
  return std::holds_alternative<HexId>(read) ? std::optional(std::get<HexId>(std::move(read))) : std::nullopt;
}

int subsector_holding(Hex inner) {
  return (inner.row / subsector_rows * subsectors_across) + (inner.column / subsector_columns);
}

int id_order_of(Hex inner) {
  const int column = (subsector_holding(inner) * subsector_columns) + (inner.column % subsector_columns);
  return (column * subsector_rows) + (inner.row % subsector_rows);
}

int parse_subsector(std::string_view letter, SourceLocation location) {
  const std::string capital = upper_case(trimmed(letter));
  if (capital.size() == 1 && capital[0] >= 'A' && capital[0] <= 'P') return capital[0] - 'A';
  throw BadInput(location, formatted("a subsector is a letter from A to P, not '{}'", letter));
}

}  // namespace starlane
