#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "engine/known_systems.hpp"
#include "games/opend6/book/constants.hpp"
#include "games/opend6/gazetteer/gazetteer.hpp"

namespace starlane::opend6 {
namespace {

constexpr std::size_t offered_from_map = 5;
constexpr std::size_t offered_in_all = 12;

bool joined_by_routes(const Region& region, Hex from, Hex to) {
  std::multimap<Hex, Hex> links;
  for (const Route& route : region.routes) {
    if (route.hidden) continue;
    links.emplace(route.from, route.to);
    links.emplace(route.to, route.from);
  }
  std::set<Hex> reached{from};
  for (std::vector<Hex> open{from}; !open.empty();) {
    const auto [first, last] = links.equal_range(open.back());
    open.pop_back();
    for (auto link = first; link != last; ++link) {
      if (reached.insert(link->second).second) open.push_back(link->second);
    }
  }
  return reached.contains(to);
}

std::optional<Destination> look_in_log(const State& state, std::string_view typed) {
  if (const WorldId id(typed); state.log.contains(id)) return Destination{id, state.log.at(id)};
  const std::string wanted = folded(typed);
  for (const auto& [id, world] : state.log) {
    // Systems on the map are looked up there instead, since two of them may share a name.
    if (!world.hex && (folded(world.name) == wanted || id == slug(typed))) return Destination{id, world};
  }
  return std::nullopt;
}

bool is_on_map(const Region& region, std::string_view typed) {
  const std::string wanted = folded(typed);
  for (const System& system : region.systems) {
    if (folded(system.name) == wanted || folded(region.grid().tail_of(system.hex)) == wanted) return true;
    if (folded(region.short_id_at(system.hex)) == wanted) return true;
  }
  return wanted.starts_with(folded(region.code) + "-");
}

Destination as_logged(const State& state, Destination destination) {
  if (const auto found = state.log.find(destination.id); found != state.log.end()) destination.world = found->second;
  return destination;
}

}  // namespace

World world_on_map(const Region& region, const System& system) {
  return {.name = known_name_of(region, system),
          .hex = system.hex,
          .sector = static_cast<int>(region.sector_at(system.hex) - region.sectors.data()),
          .hazardous = system.profile.hazard >= flight_constants().hazardous_hz};
}

Destination destination_on_map(const Region& region, const System& system) {
  return {region.sectors.size() == 1 ? region.grid().tail_of(system.hex) : to_string(region.id_at(system.hex)),
          world_on_map(region, system)};
}

std::optional<Destination> look_for_world(const State& state, const Region* region, std::string_view typed) {
  if (region != nullptr && !state.log.contains(std::string(typed)) && is_on_map(*region, typed)) {
    return find_world(state, region, typed);
  }
  return look_in_log(state, typed);
}

Destination find_world(const State& state, const Region* region, std::string_view typed) {
  if (std::optional<Destination> logged = look_in_log(state, typed)) return *logged;
  if (region != nullptr) return as_logged(state, destination_on_map(*region, find_known_system(*region, typed)));
  Words names;
  for (const auto& [id, world] : state.log) names.push_back(world.name);
  throw BadInput(unknown_word("system", typed, names) + " ('chart NAME' adds one)");
}

Destination new_world(const State& state, std::string name, const World& neighbour, Reach reach) {
  World world{.name = std::move(name), .region = neighbour.region, .sector = neighbour.sector};
  if (reach != Reach::same_sector) world.sector = max_sectors + static_cast<int>(state.log.size());
  const int outwards = world.region + 2 > largest_value ? -1 : 1;
  if (reach == Reach::neighbouring_region) world.region += outwards;
  if (reach == Reach::distant_region) world.region += 2 * outwards;
  WorldId id = slug(world.name);
  for (std::size_t number = state.log.size(); id.empty() || state.log.contains(id); ++number) {
    id = formatted("system-{}", number);
  }
  return {id, world};
}

Reach reach_between(const World& from, const World& to) {
  const int regions_apart = std::abs(from.region - to.region);
  if (regions_apart == 0) return from.sector == to.sector ? Reach::same_sector : Reach::same_region;
  return regions_apart == 1 ? Reach::neighbouring_region : Reach::distant_region;
}

Way way_between(const World& from, const World& to, const Region* region) {
  const bool on_map = region != nullptr && from.hex && to.hex;
  return {reach_between(from, to), on_map ? joined_by_routes(*region, *from.hex, *to.hex) : from.hub && to.hub,
          from.hazardous || to.hazardous};
}

const Passage* passage_between(const State& state, const WorldId& one, const WorldId& other) {
  for (const Passage& passage : state.gazetteer) {
    if (passage.joins(one, other)) return &passage;
  }
  return nullptr;
}

std::vector<Destination> neighbours_on_map(const State& state, const Region& region, Hex centre) {
  std::vector<Destination> near;
  for (const System* system : known_systems_near(region, centre, offered_from_map)) {
    near.push_back(as_logged(state, destination_on_map(region, *system)));
  }
  return near;
}

std::vector<Destination> destinations_near(const State& state, const Region* region) {
  const World& here = state.here();
  std::vector<Destination> near;
  if (region != nullptr && here.hex) near = neighbours_on_map(state, *region, *here.hex);
  std::set<WorldId> taken{state.location};
  for (const Destination& destination : near) taken.insert(destination.id);
  std::vector<std::tuple<Reach, int, WorldId>> logged;
  for (const auto& [id, world] : state.log) {
    if (!taken.contains(id)) logged.emplace_back(reach_between(here, world), world.visits, id);
  }
  std::ranges::sort(logged);
  for (const auto& [reach, visits, id] : logged) {
    if (near.size() < offered_in_all) near.push_back({id, state.log.at(id)});
  }
  return near;
}

}  // namespace starlane::opend6
