#include "foreign/traveller/reader.hpp"

#include <algorithm>
#include <set>

#include "foreign/import_builder.hpp"
#include "foreign/traveller/metadata.hpp"
#include "sector/imported/uwp.hpp"
#include "sector/network.hpp"

namespace starlane {
namespace {

using RowsBySector = std::vector<std::pair<std::string, std::vector<WorldRow>>>;

/// A row whose Sector column is empty belongs to the sector of the row before.
RowsBySector rows_by_sector(std::vector<WorldRow> rows) {
  RowsBySector sectors(1);
  sectors.front().second.reserve(rows.size());
  std::size_t current = 0;
  for (WorldRow& row : rows) {
    for (const auto& [heading, name] : row.world.other_columns) {
      if (lower_case(heading) != "sector") continue;
      if (sectors.front().first.empty()) sectors.front().first = name;
      const auto is_it = [&wanted = name](const auto& one) { return lower_case(one.first) == lower_case(wanted); };
      current = static_cast<std::size_t>(std::ranges::find_if(sectors, is_it) - sectors.begin());
      if (current == max_sectors)
        throw BadInput(row.location, formatted("a file holds at most {} sectors", max_sectors));
      if (current == sectors.size()) sectors.push_back({name, {}});
    }
    sectors[current].second.push_back(std::move(row));
  }
  return sectors;
}

void define_allegiance(Region& region, const std::string& code, const TravellerMetadata& metadata,
                       SourceLocation location) {
  if (std::ranges::count(region.polities, PolityId{code}, &Polity::id) > 0) return;
  if (region.polities.size() == max_polities)
    throw BadInput(location, formatted("a file holds at most {} polities", max_polities));
  const auto named = metadata.allegiances.find(code);
  const std::string& name = named != metadata.allegiances.end() && !named->second.empty() ? named->second : code;
  region.polities.push_back({{code}, name, name.starts_with("The ") ? name.substr(4) : name});
}

void add_world(ImportBuilder& builder, WorldRow& row, const TravellerMetadata& metadata, const Warn& warn) {
  const auto hex = read_hex_cell(row.hex, SectorGrid(GridKind::traveller));
  if (const auto* why = std::get_if<std::string>(&hex)) return warn_of_lost_line(warn, row.location, *why);
  const std::string& uwp = row.world[TravellerField::uwp];
  if (!uwp.empty() && !parse_uwp(uwp)) return warn_of_lost_line(warn, row.location, not_a_uwp_message(uwp));
  if (uwp.empty()) warn(at_location(row.location, "this world has no UWP, so its profile is rolled"));
  if (uwp.find_first_of("IOio") != std::string::npos)
    warn(at_location(row.location, formatted("a UWP has no I or O, so that part of {} is taken as unknown", uwp)));
  std::string polity = row.world[TravellerField::allegiance];
  if (names_a_polity(polity)) {
    define_allegiance(builder.region(), polity, metadata, row.location);
  } else {
    polity.clear();
  }
  System system{.hex = std::get<Hex>(hex), .name = std::move(row.name)};
  system.profile = builder.profile_for(system, traveller_conversion(), traits_of(row.world));
  system.imported = ImportedWorld(std::move(row.world));
  builder.add_system(std::move(system), polity, row.location);
}

void mark_capitals(Region& region) {
  for (const System& system : region.systems) {
    const TravellerWorld& world = *system.imported.traveller();
    if (!system.polity || world[TravellerField::remarks].find("Cx") == std::string::npos) continue;
    Polity& polity = region.defined_polity(*system.polity);
    if (!polity.capital && has_word(remarks_of(world), "Cx")) polity.capital = system.hex;
  }
}

void add_listed_routes(Region& region, const TravellerMetadata& metadata, const Warn& warn) {
  const Sector& sector = region.sectors.front();
  std::set<std::pair<Hex, Hex>> drawn;
  std::vector<SourceLocation> loose;
  for (const MetadataRoute& given : metadata.routes) {
    if (!is_within_a_sector(given.from) || !is_within_a_sector(given.to) || given.from == given.to) continue;
    const Route route{sector.hex_at(given.from), sector.hex_at(given.to),
                      lower_case(given.type) == "trade" ? Tier::secondary : Tier::primary};
    if (region.system_at(route.from) == nullptr || region.system_at(route.to) == nullptr) {
      loose.push_back(given.location);
    } else if (drawn.insert(route.ends()).second) {
      region.routes.push_back(route);
    }
  }
  sort_routes(region, region.routes);
  if (loose.empty()) return;
  warn(at_location(loose.front(),
                   formatted("a route that ends in an empty hex is not drawn; the file has {}, and this is the first",
                             loose.size())));
}

}  // namespace

bool names_a_polity(std::string_view allegiance) {
  const bool is_unaligned = allegiance.starts_with("Na") && (allegiance.size() == 2 || allegiance.size() == 4);
  return !is_unaligned && allegiance.find_first_not_of("-?X") != std::string_view::npos;
}

Region traveller_region(const TextFile& file, std::vector<WorldRow> rows, const std::optional<TextFile>& xml,
                        const Warn& warn) {
  TravellerMetadata metadata = metadata_in_comments(file);
  if (xml) read_metadata_xml(*xml, metadata, warn);
  RowsBySector sectors = rows_by_sector(std::move(rows));
  const bool is_one_sector = sectors.size() == 1;
  if (!is_one_sector) {
    warn(at_location(
        file.at_line(0),
        formatted("this has {} sectors and does not say where they lie, so they are set apart, and only the "
                  "allegiances of any metadata are used",
                  sectors.size())));
  }
  ImportBuilder builder(file, SectorGrid(GridKind::traveller), warn);
  for (auto& [name, worlds] : sectors) {
    if (is_one_sector) {
      builder.start_sector({.name = metadata.name,
                            .subsector_names = metadata.subsector_names,
                            .traveller_metadata = xml ? replaced(xml->text, "\r\n", "\n") : ""},
                           metadata.position);
    } else {
      builder.start_sector({.name = name});
    }
    for (WorldRow& row : worlds) add_world(builder, row, metadata, warn);
  }
  builder.place_systems();
  Region& region = builder.region();
  for (Sector& sector : region.sectors) {
    // Many files hold one subsector. Any other is a whole sector, however much of it is empty.
    if (sector.subsectors.count() > 1 || sector.subsector_names.size() > 1) sector.subsectors.set();
  }
  mark_capitals(region);
  if (is_one_sector && !metadata.routes.empty()) {
    add_listed_routes(region, metadata, warn);
  } else {
    region.routes = derive_routes(region);
  }
  return std::move(region);
}

}  // namespace starlane
