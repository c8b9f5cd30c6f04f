#include <algorithm>
#include <variant>

#include "sector/region.hpp"

namespace starlane {
namespace {

constexpr std::size_t tail_length = 5;
constexpr std::size_t longest_code = 16;

constexpr int floor_of(int number, int divisor) { return (number - (number < 0 ? divisor - 1 : 0)) / divisor; }
constexpr int remainder_of(int number, int divisor) { return number - (floor_of(number, divisor) * divisor); }

bool is_ascii_digit(char character) { return character >= '0' && character <= '9'; }
bool is_ascii_letter(char character) { return (character | ' ') >= 'a' && (character | ' ') <= 'z'; }

bool looks_like_a_tail(std::string_view text) {
  return text.size() == tail_length && is_ascii_letter(text[0]) &&
         std::all_of(text.begin() + 1, text.end(), is_ascii_digit);
}

/// The hex within its sector, or why it is off the grid.
std::variant<Hex, std::string> read_tail(std::string_view tail) {
  const int subsector = (tail[0] | ' ') - 'a';
  const int column = ((tail[1] - '0') * 10) + (tail[2] - '0');
  const int row = ((tail[3] - '0') * 10) + (tail[4] - '0');
  if (subsector >= subsectors_across * subsectors_across) return "subsectors run from A to P";
  if (column < 1 || column > subsector_columns) return "a subsector's columns run from 01 to 08";
  if (row < 1 || row > subsector_rows) return "a subsector's rows run from 01 to 10";
  return Hex{((subsector % subsectors_across) * subsector_columns) + column - 1,
             ((subsector / subsectors_across) * subsector_rows) + row - 1};
}

std::variant<HexId, std::string> read_hex_id(std::string_view text) {
  const auto parts = split(trimmed(text), '-');
  if (parts.size() != 3 || !is_code(parts[0]) || !is_code(parts[1]) || !looks_like_a_tail(parts[2])) {
    return formatted("'{}' is not an id such as ORT-CAS-C0304", text);
  }
  const auto tail = read_tail(parts[2]);
  if (const auto* why = std::get_if<std::string>(&tail)) return formatted("{} is off the grid: {}", text, *why);
  return HexId{std::string(parts[0]), std::string(parts[1]), std::get<Hex>(tail)};
}

/// The hexes that an id, or its last parts, could be. Nothing if `typed` does not have that form.
std::optional<std::vector<Hex>> hexes_by_id(const Region& region, std::string_view typed) {
  const auto parts = split(typed, '-');
  if (parts.empty() || parts.size() > 3 || !looks_like_a_tail(parts.back())) return std::nullopt;
  const auto tail = read_tail(parts.back());
  std::vector<Hex> hexes;
  if (!std::holds_alternative<Hex>(tail) || (parts.size() == 3 && folded(parts[0]) != folded(region.code)))
    return hexes;
  const Hex inner = std::get<Hex>(tail);
  for (const Sector& sector : region.sectors) {
    if (parts.size() > 1 && folded(parts[parts.size() - 2]) != folded(sector.code)) continue;
    hexes.push_back({sector.first_hex().column + inner.column, sector.first_hex().row + inner.row});
  }
  return hexes;
}

std::vector<Hex> hexes_by_name(const Region& region, std::string_view typed) {
  const std::string wanted = folded(typed);
  const std::string as_one_word = slug(typed);
  std::vector<Hex> exact;
  std::vector<Hex> loose;
  for (const System& system : region.systems) {
    if (system.name.empty()) continue;
    if (system.name == typed) exact.push_back(system.hex);
    if (folded(system.name) == wanted) loose.push_back(system.hex);
  }
  if (!exact.empty()) return exact;
  if (!loose.empty() || as_one_word != wanted) return loose;
  for (const System& system : region.systems) {
    if (!system.name.empty() && slug(system.name) == as_one_word) loose.push_back(system.hex);
  }
  return loose;
}

[[noreturn]] void refuse_ambiguous(const Region& region, std::string_view typed, const std::vector<Hex>& hexes) {
  constexpr std::size_t most_shown = 12;
  Words matches;
  for (const Hex hex : hexes) {
    if (matches.size() == most_shown) break;
    const System* system = region.system_at(hex);
    const bool named = system != nullptr && !system->name.empty();
    matches.push_back(to_string(region.id_at(hex)) + (named ? formatted(" ({})", system->name) : ""));
  }
  if (hexes.size() > most_shown) matches.push_back(formatted("{} more", hexes.size() - most_shown));
  throw BadInput(formatted("'{}' could be {}; give the whole id", typed, listed(matches, "or")));
}

[[noreturn]] void refuse_unknown(const Region& region, std::string_view typed, bool is_an_id) {
  if (is_an_id) {
    const auto tail = read_tail(typed.substr(typed.size() - tail_length));
    if (const auto* why = std::get_if<std::string>(&tail))
      throw BadInput(formatted("{} is off the grid: {}", typed, *why));
    throw BadInput(formatted("{} is in no sector of this map", typed));
  }
  Words names;
  for (const System& system : region.systems) {
    if (!system.name.empty()) names.push_back(system.name);
  }
  throw BadInput(unknown_word("system", typed, names));
}

}  // namespace

bool is_code(std::string_view text) {
  const auto fits = [](char byte) {
    return is_ascii_letter(byte) || is_ascii_digit(byte) || static_cast<unsigned char>(byte) >= 0x80U;
  };
  return !text.empty() && text.size() <= longest_code && std::ranges::all_of(text, fits);
}

std::string to_string(const HexId& id) { return id.region + '-' + id.sector + '-' + tail_of(id.hex); }

HexId parse_hex_id(std::string_view text, Place place) {
  auto read = read_hex_id(text);
  if (const auto* why = std::get_if<std::string>(&read)) throw BadInput(place, *why);
  return std::get<HexId>(std::move(read));
}

std::optional<HexId> try_parse_hex_id(std::string_view text) {
  auto read = read_hex_id(text);
  return std::holds_alternative<HexId>(read) ? std::optional(std::get<HexId>(std::move(read))) : std::nullopt;
}

std::string tail_of(Hex hex) {
  const auto digit = [](int number) { return static_cast<char>('0' + number); };
  const auto [column, row] = within_subsector(hex);
  return {subsector_letter(subsector_of(hex)), '0', digit(column + 1), digit((row + 1) / 10), digit((row + 1) % 10)};
}

int subsector_of(Hex hex) {
  return (remainder_of(hex.row, sector_rows) / subsector_rows * subsectors_across) +
         (remainder_of(hex.column, sector_columns) / subsector_columns);
}

Hex sector_place_of(Hex hex) { return {floor_of(hex.column, sector_columns), floor_of(hex.row, sector_rows)}; }

Hex within_subsector(Hex hex) {
  return {remainder_of(hex.column, subsector_columns), remainder_of(hex.row, subsector_rows)};
}

int parse_subsector(std::string_view letter, Place place) {
  const std::string capital = upper_case(trimmed(letter));
  if (capital.size() == 1 && capital[0] >= 'A' && capital[0] <= 'P') return capital[0] - 'A';
  throw BadInput(place, formatted("a subsector is a letter from A to P, not '{}'", letter));
}

Hex find_hex(const Region& region, std::string_view typed) {
  typed = trimmed(typed);
  const auto by_id = hexes_by_id(region, typed);
  std::vector<Hex> hexes = by_id && !by_id->empty() ? *by_id : hexes_by_name(region, typed);
  const auto uncharted = [&](Hex hex) { return !region.charts(hex); };
  if (!std::ranges::all_of(hexes, uncharted)) std::erase_if(hexes, uncharted);
  if (hexes.empty()) refuse_unknown(region, typed, by_id.has_value());
  if (hexes.size() > 1) refuse_ambiguous(region, typed, hexes);
  return hexes.front();
}

const System& find_system(const Region& region, std::string_view typed) {
  const Hex hex = find_hex(region, typed);
  if (const System* system = region.system_at(hex)) return *system;
  throw Refused(formatted("{} is an empty hex", to_string(region.id_at(hex))));
}

}  // namespace starlane
