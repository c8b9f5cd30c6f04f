#include <algorithm>

#include "sector/imported/imported_keys.hpp"
#include "sector/secrets.hpp"
#include "sector/sector_file.hpp"
#include "sector/setting_file.hpp"

namespace starlane {

std::string sector_format_of(const Region& region) {
  if (has_imported_keys(region)) return formatted("starlane-sector/{}", imported_version);
  return formatted("starlane-sector/{}", has_setting(region) ? setting_version : 1);
}

Node sector_entry(const Sector& sector) {
  std::string letters;
  for (const int subsector : sector.generated()) letters += subsector_letter(subsector);
  Node entry = Node::map(
      {{"name", sector.name}, {"code", sector.full_code()}, {"x", sector.x}, {"y", sector.y}, {"subsectors", letters}});
  if (const auto& recipe = sector.recipe) {
    entry.add("density", recipe->density).add("preset", recipe->preset).add("names", recipe->names);
    if (recipe->polities != Recipe{}.polities) entry.add("polities", recipe->polities);
  }
  add_setting_keys(entry, sector);
  if (sector.traveller_metadata.empty()) return with_extras(std::move(entry), sector.extras);
  entry.add("traveller_metadata", sector.traveller_metadata);
  return with_extras(std::move(entry), sector.extras).styled(Node::Style::block);
}

Node polity_entry(const Region& region, const Polity& polity) {
  Node entry = Node::map({{"id", polity.id.text}, {"name", polity.name}});
  if (!polity.short_name.empty() && polity.short_name != polity.name) entry.add("short_name", polity.short_name);
  if (!polity.colour.empty()) entry.add("colour", polity.colour);
  add_setting_keys(entry, region, polity);
  return with_extras(std::move(entry), polity.extras);
}

Node system_entry(const Region& region, const System& system) {
  Node entry = Node::map();
  entry.children().reserve(4);
  entry.add("id", to_string(region.id_at(system.hex)));
  if (!system.name.empty()) entry.add("name", system.name);
  entry.add("sep", to_string(system.profile));
  if (system.polity) entry.add("polity", system.polity->text);
  if (!system.notes.empty()) entry.add("notes", system.notes);
  if (system.hidden.any()) entry.add("hidden", secrets_to_node(system.hidden));
  add_setting_keys(entry, system);
  add_imported_keys(entry, system.imported);
  entry = with_extras(std::move(entry), system.extras);
  if (system.imported.swn() != nullptr) entry.styled(Node::Style::block);
  return entry;
}

Node route_entry(const Region& region, const Route& route) {
  Node entry = Node::map();
  entry.add("from", to_string(region.id_at(route.from))).add("to", to_string(region.id_at(route.to)));
  entry.add("tier", route.tier);
  if (route.hidden || route.revealed) entry.add("hidden", route.hidden);
  add_setting_keys(entry, route);
  return with_extras(std::move(entry), route.extras);
}

Node former_route_entry(const Region& region, std::pair<Hex, Hex> ends) {
  return Node::map({{"from", to_string(region.id_at(ends.first))}, {"to", to_string(region.id_at(ends.second))}})
      .styled(Node::Style::one_line);
}

void write_region(const Region& region, DocumentStream& stream) {
  stream.field("format", sector_format_of(region));
  if (region.grid().is_numbered()) stream.field("grid", region.grid().kind());
  if (region.seed) stream.field("seed", *region.seed);
  const auto heading = std::ranges::find(region.extras, "region", &Node::key);
  stream.field("region", with_extras(Node::map({{"name", region.name}, {"code", region.code}}),
                                     heading != region.extras.end() ? heading->children() : std::vector<Node>{}));
  stream.list("sectors");
  for (const Sector& sector : region.sectors) stream.item(sector_entry(sector));
  const auto write_list = [&](std::string_view key, const auto& items, auto entry_of) {
    if (!items.empty()) stream.list(key);
    for (const auto& item : items) stream.item(entry_of(region, item));
  };
  write_list("polities", region.polities, polity_entry);
  write_list("features", region.features, feature_entry);
  write_list("people", region.people, person_entry);
  write_list("threads", region.threads, thread_entry);
  stream.list("systems");
  for (const System& system : region.systems) stream.item(system_entry(region, system));
  stream.list("routes");
  for (const Route& route : region.routes) stream.item(route_entry(region, route));
  write_list("former_hidden_routes", region.former_hidden_routes, former_route_entry);
  if (region.season > 0) stream.field("season", region.season);
  write_list("history", region.history, history_entry);
  for (const Node& extra : region.extras) {
    if (extra.key() != "region") stream.field(extra.key(), extra);
  }
  stream.finish();
}

}  // namespace starlane
