#include "sector/region_builder.hpp"

#include <algorithm>

#include "sector/network.hpp"

namespace starlane {
namespace {

void check_code(std::string_view code, SourceLocation location) {
  if (!is_code(code)) throw BadInput(location, formatted("a code is a few letters or digits, not '{}'", code));
}

/// Keeps the upper-case spelling of a code, so that one lower-case typo does not change every id.
void prefer_capitals(std::string& code, const std::string& spelling) {
  if (spelling != code && spelling == upper_case(spelling)) code = spelling;
}

}  // namespace

void RegionBuilder::set_code(const std::string& code, SourceLocation location) {
  if (code == region_.code && !code.empty()) return;
  check_code(code, location);
  if (region_.code.empty()) region_.code = code;
  if (lower_case(code) != lower_case(region_.code)) {
    throw BadInput(location, formatted("this is in region {}, but the file's region is {}; a file holds one region",
                                       code, region_.code));
  }
  prefer_capitals(region_.code, code);
}

void RegionBuilder::add_sector(Sector sector, std::string_view full_code, std::optional<Hex> position,
                               SourceLocation location) {
  if (region_.sectors.size() == max_sectors)
    throw BadInput(location, formatted("a file holds at most {} sectors", max_sectors));
  const std::size_t dash = full_code.find('-');
  sector.code = full_code.substr(0, dash);
  check_code(sector.code, location);
  const auto order =
      dash == std::string_view::npos ? std::ssize(region_.sectors) + 1 : parse_integer(full_code.substr(dash + 1));
  if (!order || *order < 0 || *order > 9999)
    throw BadInput(location, formatted("'{}' is not a code such as CAS-01", full_code));
  sector.order = static_cast<int>(*order);
  if (sector.name.empty()) sector.name = sector.code;
  if (has_sector(sector.code)) throw BadInput(location, formatted("two sectors have the code {}", sector.code));
  if (position) {
    sector.x = position->column;
    sector.y = position->row;
    for (std::size_t other = 0; other < states_.size(); ++other) {
      const Sector& rival = region_.sectors[other];
      if (!states_[other].has_position || rival.x != sector.x || rival.y != sector.y) continue;
      throw BadInput(location,
                     formatted("sectors {} and {} are both at {},{}", rival.code, sector.code, sector.x, sector.y));
    }
  }
  sector_numbers_[lower_case(sector.code)] = region_.sectors.size();
  region_.sectors.push_back(std::move(sector));
  states_.push_back({position.has_value(), {}});
}

void RegionBuilder::add_system(const HexId& id, System system, std::string_view polity, SourceLocation location) {
  set_code(id.region, location);
  if (!has_sector(id.sector)) add_sector({.grid = id.grid}, id.sector, std::nullopt, location);
  const std::size_t number = sector_numbers_.at(lower_case(id.sector));
  prefer_capitals(region_.sectors[number].code, id.sector);
  const auto [first, is_new] = states_[number].lines.emplace(id.hex, location.line);
  if (!is_new)
    throw BadInput(location, formatted("duplicate id {}; it is also on line {}", to_string(id), first->second));
  region_.sectors[number].subsectors.set(static_cast<std::size_t>(subsector_holding(id.hex)));

  if (!polity.empty()) {
    auto known = polity_spellings_.find(polity);
    if (known == polity_spellings_.end()) {
      known =
          polity_spellings_.emplace(polity, region_.find_polity(polity).value_or(PolityId{std::string(polity)})).first;
    }
    system.polity = known->second;
  }
  system.hex = id.hex;
  region_.systems.push_back(std::move(system));
  sector_of_system_.push_back(number);
}

// Sectors without a position are put a whole sector apart, so that no route can join them.
void RegionBuilder::lay_out_sectors() {
  std::optional<int> rightmost;
  for (std::size_t number = 0; number < states_.size(); ++number) {
    const int x = region_.sectors[number].x;
    if (states_[number].has_position) rightmost = std::max(rightmost.value_or(x), x);
  }
  const auto unplaced = std::ranges::count(states_, false, &SectorState::has_position);
  int across = 1;
  while (across * across < unplaced) ++across;
  int placed = 0;
  for (std::size_t number = 0; number < states_.size(); ++number) {
    if (states_[number].has_position) continue;
    region_.sectors[number].x = (rightmost ? *rightmost + 2 : 0) + (2 * (placed % across));
    region_.sectors[number].y = 2 * (placed / across);
    ++placed;
  }
}

void RegionBuilder::place_systems() {
  lay_out_sectors();
  states_.clear();
  for (std::size_t index = 0; index < region_.systems.size(); ++index) {
    Hex& hex = region_.systems[index].hex;
    hex = region_.sectors[sector_of_system_[index]].hex_at(hex);
  }
  if (region_.code.empty()) region_.code = "REG";
  if (region_.name.empty()) region_.name = region_.code;
  region_.index_systems();
  complete_profiles(region_);
}

std::optional<Hex> RegionBuilder::hex_of(const HexId& id) const {
  const auto number = sector_numbers_.find(lower_case(id.sector));
  if (number == sector_numbers_.end() || lower_case(id.region) != lower_case(region_.code)) return std::nullopt;
  return region_.sectors[number->second].hex_at(id.hex);
}

Route RegionBuilder::route_between(const HexId& from, const HexId& to, SourceLocation location) const {
  const auto end_at = [&](const HexId& id) {
    const auto hex = hex_of(id);
    if (hex && region_.system_at(*hex) != nullptr) return *hex;
    throw BadInput(location, formatted("this route leads nowhere: there is no system {}", to_string(id)));
  };
  Route route{end_at(from), end_at(to)};
  if (route.from == route.to)
    throw BadInput(location, formatted("this route leads from {} to itself", to_string(from)));
  return route;
}

}  // namespace starlane
