#include "generators/detail/detail.hpp"

#include <algorithm>

#include "document/fields.hpp"
#include "generators/detail/imported_detail.hpp"
#include "generators/detail/prose_writer.hpp"
#include "generators/detail/sites.hpp"
#include "generators/detail/stars_and_planets.hpp"
#include "generators/detail/surroundings.hpp"
#include "sector/stored_detail.hpp"

namespace starlane {
namespace {

using namespace system_detail;

constexpr std::size_t most_stored_things = 100;

std::string seven_characters(const Profile& profile) { return to_string(profile).substr(0, 7); }

/// The seed ignores the profile, so that changing or hiding a field leaves the stars and planets alone. Only a bare
/// profile, which has no region, is its own seed.
PickSeed pick_seed_of(const Region* region, const System& system) {
  if (region == nullptr) return {Seed(seven_characters(system.profile)).with("detail")};
  const HexId id = region->id_at(system.hex);
  const Seed seed(region->seed.value_or(region->withheld_seed.value_or("")));
  return {seed.with("detail").with(id.region).with(id.sector), id_order_of(id.hex)};
}

bool is_players_view(const Region* region, const System& system) {
  return (region != nullptr && region->for_players) || seven_characters(system.profile).find('?') != std::string::npos;
}

SystemDetail read_detail(const Node& stored, const Profile& profile) {
  Node record = detail_for(Audience::gm, stored);
  record.erase("population");
  auto detail = from_node<SystemDetail>(record);
  for (const Node& list : record.entries()) {
    if (list.children().size() > most_stored_things) {
      list.fail(formatted("a system can have at most {} {}", most_stored_things, list.key()));
    }
  }
  if (detail.stars.empty()) record["stars"].fail("a system needs a star");
  detail.is_stale = !detail.made_for.empty() && detail.made_for != seven_characters(profile);
  return detail;
}

SystemDetail roll_detail(const Profile& profile, Seed seed, PlaceNames& names) {
  SystemDetail detail;
  detail.stars = roll_stars(profile, seed.with("stars"));
  detail.planets = roll_planets(profile, seed.with("planets"), names);
  detail.sites = roll_sites(detail.planets, seed.with("sites"), names);
  build_for_resource(detail, profile, seed.with("resource"), names);
  if (profile.knows(Field::pp)) populate(detail, profile, seed.with("people"), names);
  return detail;
}

}  // namespace

SystemDetail detail_of(const Region* region, const System& system, WithHook hook) {
  const PickSeed pick_seed = pick_seed_of(region, system);
  const Seed seed = pick_seed.sector.with(pick_seed.position);
  PlaceNames names(seed.with("names"), region != nullptr ? public_names_near(*region, system.hex) : NameViews{});
  const Node* stored = stored_detail(system);
  ProseWriter writer(region, system, pick_seed, names);

  const bool is_imported = !system.imported.empty();
  const auto generate = [&] {
    SystemDetail made = is_imported ? imported_detail(system, seed, names) : roll_detail(system.profile, seed, names);
    made.made_for = seven_characters(system.profile);
    return made;
  };
  SystemDetail detail = stored ? read_detail(*stored, system.profile) : generate();
  // A chart shows the stars and worlds, and the rest is learnt by going there.
  if (is_players_view(region, system) && system.knowledge == Knowledge::charted)
    return {.made_for = detail.made_for, .stars = std::move(detail.stars), .planets = std::move(detail.planets)};
  if (stored == nullptr) {
    if (!is_imported && region != nullptr && polity_ruled_from(*region, system) != nullptr)
      equip_capital(detail, system.profile);
    writer.add_features(detail);
  } else if (detail.feature(Field::tn) == nullptr) {
    writer.add_war(detail);
  }
  if (!detail.conditions) {
    writer.add_conditions(detail);
    if (hook == WithHook::yes) writer.add_hook(detail, stored == nullptr && !is_players_view(region, system));
  }
  if (is_players_view(region, system)) detail.gm.reset();
  return detail;
}

Node detail_node(const SystemDetail& detail) {
  Node node = to_node(detail);
  for (const std::string_view list : {"stars", "planets", "sites", "features"}) {
    if (Node* things = node.find(list)) {
      for (Node& thing : things->children()) thing.styled(Node::Style::one_line);
    }
  }
  const bool knows_population = !detail.sites.empty() && detail.sites.front().status;
  if (knows_population) node.add("population", detail.population());
  return node;
}

void store_details(Region& region) {
  if (region.systems.size() > max_stored_details) {
    throw BadInput(
        formatted("detail can be stored for at most {} systems, and this map has {}; "
                  "'system --detail' works without storing it",
                  with_thousands(max_stored_details), with_thousands(std::ssize(region.systems))));
  }
  for (System& system : region.systems) {
    if (stored_detail(system) != nullptr) continue;
    SystemDetail made = detail_of(&region, system);
    // The players may see stored features, and this one names polities that the GM might hide later.
    std::erase_if(made.features, [](const Feature& feature) { return feature.kind == war_feature; });
    Node detail = detail_node(made);
    const auto own = std::ranges::find(system.extras, detail_key, &Node::key);
    if (own == system.extras.end()) {
      system.extras.push_back(extra_key(std::string(detail_key), std::move(detail)));
    } else if (own->is_null() || own->is_map()) {
      for (const Node& entry : own->children()) detail.add(entry.key(), entry);
      *own = extra_key(std::string(detail_key), std::move(detail));
    }
  }
}

}  // namespace starlane
