#include "sector/imported/imported_keys.hpp"

#include "sector/imported/uwp.hpp"
#include "sector/key_taker.hpp"

namespace starlane {
namespace {

std::vector<NamedText> read_named_texts(const Node* map) {
  std::vector<NamedText> texts;
  if (map == nullptr) return texts;
  for (const Node& entry : map->entries()) texts.push_back({entry.key(), entry.is_null() ? "" : entry.as_text()});
  return texts;
}

void add_named_texts(Node& entry, const char* key, const std::vector<NamedText>& texts) {
  if (texts.empty()) return;
  Node map = Node::map();
  for (const auto& [name, text] : texts) map.set(name, text);
  entry.add(key, std::move(map));
}

TravellerWorld read_traveller_entry(const Node& map) {
  TravellerWorld world{.other_columns = read_named_texts(map.find("columns"))};
  for (const Node& entry : map.entries()) {
    if (entry.key() == "columns" || entry.is_null()) continue;
    const auto field = parse_enum<TravellerField>(entry.key(), "field of a Traveller world", entry.location());
    if (field == TravellerField::uwp && !parse_uwp(entry.as_text())) entry.fail(not_a_uwp_message(entry.as_text()));
    world.fields[field] = entry.as_text();
  }
  return world;
}

Node traveller_entry(const TravellerWorld& world) {
  Node entry = Node::map().styled(Node::Style::one_line);
  for (const TravellerField field : every<TravellerField>()) {
    if (!world[field].empty()) entry.add(std::string(id_of(field)), world[field]);
  }
  add_named_texts(entry, "columns", world.other_columns);
  return entry;
}

SwnSystem read_swn_entry(const Node& map) {
  SwnSystem system;
  const auto& listed_entities = map["entities"].items();
  map.refuse_keys_but({"entities", "covered"});
  for (const Node& item : listed_entities) {
    SwnEntity entity{.kind = item["kind"].as_enum<SwnKind>(),
                     .name = item["name"].as_text(),
                     .attributes = read_named_texts(item.find("attributes")),
                     .secrets = read_named_texts(item.find("secrets")),
                     .tag_texts = read_named_texts(item.find("tag_texts"))};
    item.refuse_keys_but({"kind", "name", "at", "hidden", "attributes", "secrets", "tag_texts"});
    if (const Node* at = item.find("at")) entity.at = at->as_text();
    if (const Node* hidden = item.find("hidden")) entity.hidden = hidden->as_bool();
    system.entities.push_back(std::move(entity));
  }
  if (const Node* covered = map.find("covered")) {
    for (const Node& field : covered->items()) system.covered[field.as_enum<Field>()] = true;
  }
  return system;
}

Node swn_entry(const SwnSystem& system) {
  Node entities = Node::list();
  for (const SwnEntity& entity : system.entities) {
    Node item = Node::map({{"kind", entity.kind}, {"name", entity.name}});
    if (!entity.at.empty()) item.add("at", entity.at);
    if (entity.hidden) item.add("hidden", true);
    add_named_texts(item, "attributes", entity.attributes);
    add_named_texts(item, "secrets", entity.secrets);
    add_named_texts(item, "tag_texts", entity.tag_texts);
    entities.push(std::move(item));
  }
  Node entry = Node::map({{"entities", std::move(entities)}});
  Node covered = Node::list();
  for (const Field field : every<Field>()) {
    if (system.covered[field]) covered.push(field);
  }
  if (!covered.children().empty()) entry.add("covered", std::move(covered));
  return entry;
}

}  // namespace

void read_imported_keys(Region& region) {
  KeyTaker(region.extras).take("grid");
  for (Sector& sector : region.sectors) sector.traveller_metadata = KeyTaker(sector.extras).text("traveller_metadata");
  for (System& system : region.systems) {
    KeyTaker keys(system.extras);
    const Node traveller = keys.take("traveller");
    const Node swn = keys.take("swn");
    if (!traveller.is_null() && !swn.is_null()) swn.fail("a system can have 'traveller' or 'swn', but not both");
    if (!traveller.is_null()) system.imported = ImportedWorld(read_traveller_entry(traveller));
    if (!swn.is_null()) system.imported = ImportedWorld(read_swn_entry(swn));
  }
}

bool has_imported_keys(const Region& region) {
  return region.grid().is_numbered() ||
         std::ranges::any_of(region.sectors, [](const Sector& sector) { return !sector.traveller_metadata.empty(); }) ||
         std::ranges::any_of(region.systems, [](const System& system) { return !system.imported.empty(); });
}

void add_imported_keys(Node& entry, const ImportedWorld& world) {
  if (const TravellerWorld* traveller = world.traveller()) entry.add("traveller", traveller_entry(*traveller));
  if (const SwnSystem* swn = world.swn()) entry.add("swn", swn_entry(*swn));
}

}  // namespace starlane
