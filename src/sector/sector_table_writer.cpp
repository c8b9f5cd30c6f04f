#include <algorithm>
#include <set>

#include "document/delimited.hpp"
#include "sector/network.hpp"
#include "sector/secrets.hpp"
#include "sector/sector_table.hpp"
#include "sector/sector_table_secrecy.hpp"

namespace starlane {
namespace {

constexpr auto standard_columns =
    ids("id", "profile", "name", "region", "sector", "subsector", "col", "row", "ni", "nr", "notes");

/// The columns after the standard ones. Each is written only if some system needs it.
struct FurtherColumns {
  bool polity = false;
  bool hidden = false;
  bool position = false;
  bool all_routes_listed = false;
  bool grid = false;
  /// The GM's keys, and whether every value is plain text.
  std::map<std::string, bool> extras;
};

bool clashes_with_a_column(const std::string& key) {
  static const Words further = words_of("column sep polity hidden sector-x sector-y all-routes-listed");
  const std::string word = slug(key);
  return word.empty() || has_word(further, word) || std::ranges::count(standard_columns, word) > 0;
}

FurtherColumns further_columns(const Region& region) {
  FurtherColumns columns{.all_routes_listed = region.lists_every_route, .grid = region.grid().is_numbered()};
  for (const Sector& sector : region.sectors) columns.position |= sector.x != 0 || sector.y != 0;
  for (const System& system : region.systems) {
    columns.polity |= system.polity.has_value();
    columns.hidden |= system.hidden.any();
    for (const Node& extra : system.extras) {
      const bool is_plain = extra.kind() == Node::Kind::text && !clashes_with_a_column(extra.key()) &&
                            !(columns.grid && slug(extra.key()) == "grid");
      columns.extras.emplace(extra.key(), true).first->second &= is_plain;
    }
  }
  return columns;
}

Words header_of(const FurtherColumns& columns) {
  Words header(standard_columns.begin(), standard_columns.end());
  if (columns.grid) header.emplace_back("grid");
  if (columns.polity) header.emplace_back("polity");
  if (columns.hidden) header.emplace_back("hidden");
  if (columns.position) header.insert(header.end(), {"sector_x", "sector_y"});
  for (const auto& [key, is_plain] : columns.extras)
    header.push_back(is_plain ? key : key + std::string(json_column_suffix));
  if (columns.all_routes_listed) header.emplace_back("all_routes_listed");
  return header;
}

/// The reader derives any route that is not listed, so a route that the GM cut needs a `no-route` item. In the players'
/// table such items would reveal hidden routes, so that table has `all_routes_listed` instead.
std::map<Hex, Words> route_items_of(const Region& region) {
  std::map<Hex, Words> items;
  std::set<std::pair<Hex, Hex>> drawn;
  for (const Route& route : region.routes) {
    drawn.insert(route.ends());
    std::string item = formatted("route:{}:{}", to_string(region.id_at(route.to)), capitalised(id_of(route.tier)));
    if (route.hidden || route.revealed) item += route.hidden ? ":hidden" : ":revealed";
    items[route.from].push_back(std::move(item));
  }
  for (auto [from, to] : region.former_hidden_routes) {
    if (drawn.contains({from, to})) continue;
    if (region.system_at(from) == nullptr) std::swap(from, to);
    items[from].push_back(formatted("no-route:{}:hidden", to_string(region.id_at(to))));
  }
  if (region.lists_every_route) return items;
  for (const Route& route : derive_routes(region)) {
    if (drawn.contains(route.ends()) || region.former_hidden_routes.contains(route.ends())) continue;
    items[route.from].push_back("no-route:" + to_string(region.id_at(route.to)));
  }
  return items;
}

Words row_of(const Region& region, const System& system, Words notes, const FurtherColumns& columns) {
  const Sector& sector = *region.sector_at(system.hex);
  const std::string tail = SectorGrid().tail_within_sector(sector.grid.within_sector(system.hex));
  if (!system.notes.empty()) notes.insert(notes.begin(), system.notes);
  Words row{to_string(region.id_at(system.hex)), to_string(system.profile), system.name, region.code,
            sector.full_code()};
  row.insert(row.end(), {tail.substr(0, 1), tail.substr(1, 2), tail.substr(3, 2)});
  for (const Field field : {Field::ni, Field::nr}) row.emplace_back(1, code_of(system.profile, field));
  row.push_back(joined(notes, ";"));
  if (columns.grid) row.emplace_back(id_of(sector.grid.kind()));
  if (columns.polity) row.push_back(system.polity ? system.polity->text : "");
  if (columns.hidden)
    row.push_back(system.hidden == Secrets{.whole = true} ? "true" : joined(secret_names(system.hidden)));
  if (columns.position) row.insert(row.end(), {std::to_string(sector.x), std::to_string(sector.y)});
  for (const auto& [key, is_plain] : columns.extras) {
    const auto extra = std::ranges::find(system.extras, key, &Node::key);
    if (extra == system.extras.end()) {
      row.emplace_back();
    } else {
      row.push_back(is_plain ? extra->as_text() : to_json(*extra));
    }
  }
  if (columns.all_routes_listed) row.emplace_back("true");
  return row;
}

Words setting_left_out_of_a_table(const Region& region) {
  Words lost;
  const auto note = [&](const char* what, const auto& items, auto member) {
    const auto has_it = [&](const auto& item) { return item.*member != std::decay_t<decltype(item)>{}.*member; };
    if (std::ranges::any_of(items, has_it)) lost.emplace_back(what);
  };
  note("capitals", region.polities, &Polity::capital);
  note("goals", region.polities, &Polity::goal);
  note("relations", region.polities, &Polity::relations);
  note("plays_as", region.polities, &Polity::plays_as);
  note("polities' notes", region.polities, &Polity::notes);
  note("polities' secrets", region.polities, &Polity::secret);
  note("which polities are hidden", region.polities, &Polity::hidden);
  note("polities' pins", region.polities, &Polity::pinned);
  note("subsectors' notes", region.sectors, &Sector::subsector_notes);
  note("subsectors' secrets", region.sectors, &Sector::subsector_secrets);
  note("systems' secrets", region.systems, &System::secret);
  note("knowledge", region.systems, &System::knowledge);
  note("covers", region.systems, &System::covers);
  note("systems' pins", region.systems, &System::pinned);
  note("route names", region.routes, &Route::name);
  note("routes' notes", region.routes, &Route::notes);
  note("routes' secrets", region.routes, &Route::secret);
  note("imported worlds' own data", region.systems, &System::imported);
  note("Traveller metadata", region.sectors, &Sector::traveller_metadata);
  if (!region.features.empty()) lost.emplace_back("features");
  if (!region.people.empty()) lost.emplace_back("people");
  if (!region.threads.empty()) lost.emplace_back("threads");
  if (region.season > 0 || !region.history.empty()) lost.emplace_back("the history");
  return lost;
}

Words left_out_of_a_table(const Region& region) {
  const auto any_sector = [&](auto test) { return std::ranges::any_of(region.sectors, test); };
  const auto has_extras = [](const auto& item) { return !item.extras.empty(); };
  std::set<Hex> occupied;
  for (const System& system : region.systems) occupied.insert(region.grid().subsector_corner(system.hex));
  std::size_t charted = 0;
  for (const Sector& sector : region.sectors) charted += sector.subsectors.count();

  Words lost;
  if (region.seed) lost.emplace_back("the seed");
  if (region.name != region.code) lost.emplace_back("the region's name");
  if (any_sector([](const Sector& sector) { return sector.name != sector.code; })) lost.emplace_back("sector names");
  if (any_sector([](const Sector& sector) { return sector.recipe.has_value(); }))
    lost.emplace_back("generation settings");
  if (any_sector([](const Sector& sector) { return !sector.subsector_names.empty(); }))
    lost.emplace_back("subsector names");
  if (charted > occupied.size()) lost.emplace_back("empty subsectors");
  if (!region.polities.empty()) lost.emplace_back("the names and colours of your polities");
  for (std::string& part : setting_left_out_of_a_table(region)) lost.push_back(std::move(part));
  if (has_extras(region) || any_sector(has_extras) || std::ranges::any_of(region.routes, has_extras)) {
    lost.emplace_back("your own keys outside systems");
  }
  return lost;
}

}  // namespace

void for_each_sector_row(const Region& region, const std::function<void(const Words&)>& take) {
  const FurtherColumns columns = further_columns(region);
  std::map<Hex, Words> route_items = route_items_of(region);
  take(header_of(columns));
  for (const System& system : region.systems) {
    auto items = route_items.extract(system.hex);
    take(row_of(region, system, items ? std::move(items.mapped()) : Words{}, columns));
  }
}

void write_sector_table(const Region& region, char delimiter, const DocumentStream::Sink& sink, const Warn& warn) {
  const std::optional<TableSecrecy> secrecy = secrecy_for_a_table(region);
  for_each_sector_row(secrecy ? secrecy->region : region,
                      [&](const Words& row) { sink(delimited_row(row, delimiter)); });
  const Words lost = left_out_of_a_table(region);
  if (!lost.empty()) warn(formatted("{} cannot hold {}", delimiter == '\t' ? "TSV" : "CSV", listed(lost, "or")));
  if (secrecy)
    warn("so that --player shows no more than before, these are written as hidden: " + joined(secrecy->changes, "; "));
}

}  // namespace starlane
