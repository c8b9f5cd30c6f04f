#include "foreign/import_builder.hpp"

#include <algorithm>

#include "core/referees.hpp"
#include "generators/region.hpp"

namespace starlane {
namespace {

std::string name_in_path(std::string_view path) {
  if (path == "standard input") return "Unnamed";
  path.remove_prefix(path.rfind('/') + 1);
  const std::string_view stem = path.substr(0, path.rfind('.'));
  return stem.empty() || first_invalid_byte(stem) ? "Unnamed" : capitalised(replaced(stem, "_", " "));
}

}  // namespace

ImportBuilder::ImportBuilder(const TextFile& file, SectorGrid grid, const Warn& warn)
    : file_(file.at_line(0)), grid_(grid), warn_(warn) {
  region().name = "Home Region";
  builder_.set_code("HOM", file_);
}

void ImportBuilder::start_sector(Sector sector, std::optional<Hex> position) {
  if (sector.name.empty()) sector.name = name_in_path(file_.file);
  sector.grid = grid_;
  const std::string code = unused_code(sector.name, region().sectors);
  builder_.add_sector(std::move(sector), code, position, file_);
  lines_.clear();
}

void ImportBuilder::add_system(System system, std::string_view polity, SourceLocation location) {
  const HexId id{region().code, region().sectors.back().code, system.hex, grid_};
  if (const auto [first, is_new] = lines_.emplace(id.hex, location.line); !is_new) {
    return warn_of_lost_line(
        warn_, location,
        formatted("hex {} already has the system on line {}", grid_.tail_within_sector(id.hex), first->second));
  }
  builder_.add_system(id, std::move(system), polity, location);
}

void ImportBuilder::place_systems() {
  if (region().systems.empty()) throw BadInput(file_, "no system in this file could be read");
  builder_.place_systems();
}

Profile ImportBuilder::profile_for(const System& system, const Conversion& conversion, const WorldTraits& traits) {
  Profile profile;
  // This is the order of the sector rules, in which a roll depends on the fields before it.
  for (const Field field : {Field::hz, Field::rx, Field::pp, Field::pw, Field::ac, Field::tn, Field::dx}) {
    const bool is_unruled = field == Field::pw && profile.population == 0;
    if (const auto code = is_unruled ? id_of(Power::none) : conversion.profile[field].result_for(traits)) {
      set_code(profile, field, code->front());
      continue;
    }
    if (!rules_) rules_.emplace(rulebook_, Preset::book);
    SeededReferee dice(Seed(folded(system.name)).with(system.hex.column).with(system.hex.row).with(id_of(field)));
    rules_->roll_field(field, profile, dice);
  }
  profile.is_short = profile.unknown[Field::ni] = profile.unknown[Field::nr] = true;
  return profile;
}

std::variant<Hex, std::string> read_hex_cell(std::string_view cell, SectorGrid grid) {
  const std::string tail = cell.size() == 3 ? '0' + std::string(cell) : std::string(cell);
  if (!grid.looks_like_a_tail(tail))
    return formatted("'{}' is not a hex such as {}", shortened(cell, 30), grid.tail_within_sector({2, 3}));
  auto hex = grid.read_tail(tail);
  if (const auto* why = std::get_if<std::string>(&hex)) return formatted("{} is off the grid: {}", tail, *why);
  return hex;
}

void warn_of_lost_line(const Warn& warn, SourceLocation location, std::string_view cause) {
  warn(at_location(location, formatted("{}, so this system is left out", cause)));
}

std::bitset<16> block_around(std::bitset<16> subsectors) {
  Hex least{subsectors_across, subsectors_across};
  Hex most{-1, -1};
  for (const int number : Sector{.subsectors = subsectors}.generated()) {
    const Hex place{number % subsectors_across, number / subsectors_across};
    least = {std::min(least.column, place.column), std::min(least.row, place.row)};
    most = {std::max(most.column, place.column), std::max(most.row, place.row)};
  }
  for (int row = least.row; row <= most.row; ++row) {
    for (int column = least.column; column <= most.column; ++column) subsectors.set((row * subsectors_across) + column);
  }
  return subsectors;
}

}  // namespace starlane
