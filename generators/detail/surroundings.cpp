#include "generators/detail/surroundings.hpp"

#include <algorithm>
#include <set>

namespace starlane::system_detail {
namespace {

/// How far off a feature is still talked about, and how far from a front its two sides are looked for.
constexpr int reach_of_news = 3;

struct WarSides {
  PolityId one;
  PolityId other;
};

bool are_fighting(const Region& region, const PolityId& one, const PolityId& other) {
  return one != other && region.relation(one, other) == Relation::war;
}

std::optional<PolityId> enemy_next_door(const Region& region, const System& system) {
  if (!system.polity || region.polities.empty()) return std::nullopt;
  for (const Hex hex : hexes_within(system.hex, 1)) {
    const System* other = region.system_at(hex);
    if (other != nullptr && other->polity && are_fighting(region, *system.polity, *other->polity)) return other->polity;
  }
  return std::nullopt;
}

/// The polities around a system on a front, nearest first, then those anywhere else in the front.
std::vector<PolityId> polities_at_front(const Region& region, const System& system, const MapFeature& front) {
  std::vector<Hex> hexes = hexes_within(system.hex, reach_of_news);
  hexes.push_back(system.hex);
  hexes.insert(hexes.end(), front.hexes.begin(), front.hexes.end());
  std::ranges::stable_sort(hexes, {}, [&](Hex hex) { return distance(system.hex, hex); });
  std::vector<PolityId> found;
  for (const Hex hex : hexes) {
    const System* there = region.system_at(hex);
    if (there != nullptr && there->polity && std::ranges::count(found, *there->polity) == 0)
      found.push_back(*there->polity);
  }
  return found;
}

/// Prefers two polities that are both there. Failing that, it takes any war of one that is.
std::optional<WarSides> sides_at_front(const Region& region, const System& system, const MapFeature& front) {
  const std::vector<PolityId> present = polities_at_front(region, system, front);
  for (const PolityId& one : present) {
    for (const PolityId& other : present) {
      if (are_fighting(region, one, other)) return WarSides{one, other};
    }
  }
  for (const PolityId& one : present) {
    for (const std::string& other : region.polity_ids()) {
      if (are_fighting(region, one, {other})) return WarSides{one, {other}};
    }
  }
  return std::nullopt;
}

void add_war_facts(Facts& facts, const Region& region, const System& system, const MapFeature* front) {
  std::optional<WarSides> sides;
  if (const auto enemy = enemy_next_door(region, system)) {
    sides = WarSides{*system.polity, *enemy};
  } else if (front != nullptr) {
    sides = sides_at_front(region, system, *front);
  }
  if (sides) {
    const std::string enemy = polity_in_prose(region, sides->other);
    facts.add("enemy", enemy);
    facts.add("war", sides->one == system.polity
                         ? "the war with " + enemy
                         : formatted("the war between {} and {}", polity_in_prose(region, sides->one), enemy));
  } else if (front != nullptr) {
    facts.add("enemy", "the enemy");
    facts.add("war", "the war along " + name_in_prose(front->name));
  }
}

void add_foes(Facts& facts, const Region& region, const PolityId& own) {
  for (const Polity& polity : region.polities) {
    for (const auto& [other, relation] : polity.relations) {
      if (relation < Relation::rival || (polity.id != own && other != own)) continue;
      facts.add("foe", polity_in_prose(region, other == own ? polity.id : other));
    }
  }
}

std::string_view name_known_to_players(const System& system) {
  if (system.hidden.whole || system.knowledge == Knowledge::unexplored) return {};
  if (!system.hidden.name) return system.name;
  const auto cover = std::ranges::find(system.covers, Cover::Part(SystemKey::name), &Cover::part);
  return cover != system.covers.end() ? std::string_view(cover->value) : std::string_view();
}

}  // namespace

const Polity* polity_ruled_from(const Region& region, const System& system) {
  const auto found = std::ranges::find_if(region.polities, [&](const Polity& polity) {
    return polity.capital == system.hex && system.polity.value_or(polity.id) == polity.id;
  });
  return found != region.polities.end() ? &*found : nullptr;
}

void add_surroundings(Facts& facts, const Region& region, const System& system) {
  if (const Polity* realm = polity_ruled_from(region, system)) facts.add("realm", name_in_prose(realm->name));
  if (system.polity) add_foes(facts, region, *system.polity);
  const MapFeature* front = nullptr;
  for (const MapFeature& feature : region.features) {
    int nearest = reach_of_news + 1;
    for (const Hex hex : feature.hexes) nearest = std::min(nearest, distance(system.hex, hex));
    if (nearest > reach_of_news || feature.kind == FeatureKind::label) continue;
    const std::string name = name_in_prose(feature.name);
    if (feature.kind != FeatureKind::front) facts.add("landmark", name);
    if (feature.kind == FeatureKind::nebula && nearest == 0) facts.add("nebula", name);
    if (feature.kind == FeatureKind::rift && nearest <= 1) facts.add("rift", name);
    if (feature.kind == FeatureKind::front && nearest == 0 && front == nullptr) front = &feature;
  }
  add_war_facts(facts, region, system, front);
}

std::vector<const System*> at_war_in_subsector(const Region& region, Hex hex) {
  const Hex corner = region.grid().subsector_corner(hex);
  std::set<Hex> in_a_front;
  for (const MapFeature& feature : region.features) {
    if (feature.kind != FeatureKind::front) continue;
    for (const Hex covered : feature.hexes) {
      if (region.grid().subsector_corner(covered) == corner) in_a_front.insert(covered);
    }
  }
  std::vector<const System*> found;
  for (const Hex place : region.sector_at(hex)->hexes_of(region.grid().subsector_of(hex))) {
    const System* system = region.system_at(place);
    if (system != nullptr && (in_a_front.contains(place) || enemy_next_door(region, *system))) found.push_back(system);
  }
  return found;
}

NameViews public_names_near(const Region& region, Hex hex) {
  NameViews names;
  const auto slots = region.index.find(region.grid().sector_position_of(hex));
  if (slots == region.index.end()) return names;
  names.reserve(slots->second.size());
  for (const int slot : slots->second) {
    if (slot >= 0) names.push_back(name_known_to_players(region.systems[static_cast<std::size_t>(slot)]));
  }
  return names;
}

}  // namespace starlane::system_detail
