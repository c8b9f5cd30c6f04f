// Finds a hex, a system, a sector or a subsector from what the user typed.

#include <algorithm>
#include <functional>

#include "sector/not_a_system.hpp"
#include "sector/region.hpp"

namespace starlane {
namespace {

/// The hexes that an id, or its last parts, could be. Nothing if `typed` does not have that form.
std::optional<std::vector<Hex>> hexes_by_id(const Region& region, std::string_view typed) {
  const auto parts = split(typed, '-');
  if (parts.empty() || parts.size() > 3 || !region.grid().looks_like_a_tail(parts.back())) return std::nullopt;
  const auto tail = region.grid().read_tail(parts.back());
  std::vector<Hex> hexes;
  if (!std::holds_alternative<Hex>(tail) || (parts.size() == 3 && folded(parts[0]) != folded(region.code)))
    return hexes;
  const Hex inner = std::get<Hex>(tail);
  for (const Sector& sector : region.sectors) {
    if (parts.size() > 1 && folded(parts[parts.size() - 2]) != folded(sector.code)) continue;
    hexes.push_back(sector.hex_at(inner));
  }
  return hexes;
}

/// The exact spelling is tried first, then any case and accents, and then the name as one word.
std::vector<Hex> hexes_by_name(const Region& region, std::string_view typed) {
  std::vector<Hex> hexes;
  const auto collect = [&](std::string_view wanted, const auto& spelling_of) {
    for (const System& system : region.systems) {
      if (!system.name.empty() && spelling_of(system.name) == wanted) hexes.push_back(system.hex);
    }
  };
  collect(typed, std::identity());
  if (hexes.empty()) collect(folded(typed), folded);
  if (hexes.empty() && slug(typed) == folded(typed)) collect(slug(typed), slug);
  return hexes;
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
    const auto tail = region.grid().read_tail(split(typed, '-').back());
    if (const auto* why = std::get_if<std::string>(&tail))
      throw BadInput(formatted("{} is off the grid: {}", typed, *why));
    throw BadInput(formatted("{} is in no sector of this map", typed));
  }
  Words names;
  for (const System& system : region.systems) {
    if (!system.name.empty()) names.push_back(system.name);
  }
  throw BadInput(not_a_system_message(region, typed, names));
}

/// A single letter is never taken for a name.
std::optional<Subsector> subsector_by_name(const Region& region, std::string_view typed, const Sector* within) {
  std::optional<Subsector> found;
  for (const Sector& sector : region.sectors) {
    if (typed.size() < 2 || (within != nullptr && within != &sector)) continue;
    for (const auto& [number, name] : sector.subsector_names) {
      if (folded(name) != folded(typed) || !sector.subsectors[static_cast<std::size_t>(number)]) continue;
      if (found) {
        throw BadInput(formatted("several subsectors are called '{}'; say which, as in {}-{}", typed, sector.code,
                                 subsector_letter(number)));
      }
      found.emplace(Subsector{sector, number});
    }
  }
  return found;
}

}  // namespace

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

const Sector& find_sector(const Region& region, std::string_view typed) {
  const std::string wanted = folded(trimmed(typed));
  Words codes;
  std::vector<const Sector*> named;
  for (const Sector& sector : region.sectors) {
    if (folded(sector.code) == wanted || folded(sector.full_code()) == wanted) return sector;
    if (folded(sector.name) == wanted) named.push_back(&sector);
    codes.push_back(sector.code);
  }
  if (named.size() > 1) throw BadInput(formatted("{} sectors are called '{}'; give the code", named.size(), typed));
  if (named.empty()) throw BadInput(unknown_word("sector", typed, codes));
  return *named.front();
}

Subsector find_subsector(const Region& region, std::string_view typed, const Sector* within) {
  if (const auto named = subsector_by_name(region, typed, within)) return *named;
  const std::size_t dash = typed.rfind('-');
  if (dash != std::string_view::npos) within = &find_sector(region, typed.substr(0, dash));
  const int number = parse_subsector(typed.substr(dash + 1));
  std::vector<const Sector*> holders;
  for (const Sector& sector : region.sectors) {
    if (sector.subsectors[static_cast<std::size_t>(number)] && (within == nullptr || within == &sector))
      holders.push_back(&sector);
  }
  const char letter = subsector_letter(number);
  if (holders.empty())
    throw Refused(formatted("subsector {} has not been generated; 'starlane gen-sector --extend' adds it", letter));
  if (holders.size() > 1) {
    throw BadInput(formatted("{} sectors have a subsector {}; say which, as in {}-{}", holders.size(), letter,
                             holders.front()->code, letter));
  }
  return {*holders.front(), number};
}

std::vector<Subsector> find_subsectors(const Region& region, std::string_view typed, const Sector* within) {
  if (const auto named = subsector_by_name(region, typed, within)) return {*named};
  std::vector<Subsector> found;
  for (const std::string_view item : split(typed, ',')) {
    const Subsector next = find_subsector(region, trimmed(item), within);
    const auto is_it = [&](const Subsector& one) { return &one.sector == &next.sector && one.number == next.number; };
    if (std::ranges::none_of(found, is_it)) found.push_back(next);
  }
  return found;
}

}  // namespace starlane
