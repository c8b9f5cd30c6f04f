#include "games/freeform/charts.hpp"

#include <algorithm>

#include "engine/known_systems.hpp"
#include "generators/visit/neighbours.hpp"
#include "sector/setting_file.hpp"

namespace starlane::freeform {
namespace {

void chart_nearest(Region& map, Hex hex, std::size_t count, SystemTest test) {
  for (const Hex near : nearest_systems(map, hex, count, test)) {
    Knowledge& knowledge = map.system_at(near)->knowledge;
    knowledge = std::max(knowledge, Knowledge::charted);
  }
}

const System* uncharted_system_with_id(const Region& region, std::string_view typed) {
  const auto found = std::ranges::find_if(region.systems, [&, wanted = upper_case(typed)](const System& system) {
    return !system.hidden.whole &&
           (region.short_id_at(system.hex) == wanted || to_string(region.id_at(system.hex)) == wanted);
  });
  return found != region.systems.end() ? &*found : nullptr;
}

}  // namespace

void cover_map(Region& region, Referee& referee) {
  if (std::ranges::any_of(region.systems, [](const System& system) { return system.knowledge != Knowledge::visited; }))
    return;
  for (System& system : region.systems) system.knowledge = Knowledge::unexplored;
  rename_clashing_keys(region, [&](const std::string& text) {
    referee.tell(Voice::warning, "renamed_keys", "In this save alone, {}.", text);
  });
}

void uncover_map(Region& map, const State& state) {
  constexpr std::size_t always_in_sight = 3;
  for (const KnownPlace& place : state.visited) {
    mark_visited(map, *place.hex);
    chart_nearest(map, *place.hex, always_in_sight, [](const System& /*system*/) { return true; });
    const bool has_a_way_on = std::ranges::any_of(map.systems, [](const System& system) {
      return system.knowledge == Knowledge::charted && !system.hidden.whole;
    });
    if (!has_a_way_on)
      chart_nearest(map, *place.hex, 1, [](const System& system) { return system.knowledge == Knowledge::unexplored; });
  }
}

KnownPlace find_destination(const Setting& setting, const Region& charts, const State& state,
                            const std::string& typed) {
  if (!setting.region) {
    if (trimmed(typed).empty()) throw BadInput("a place needs a name");
    const auto known = std::ranges::find_if(state.visited, [&](const KnownPlace& place) {
      return is_same_place(place, {typed}) || slug(place.name) == typed;
    });
    return known != state.visited.end() ? *known : KnownPlace{typed};
  }
  const Region& region = *setting.region;
  try {
    const Hex hex = find_system(charts, typed).hex;
    return {known_name_of(region, *region.system_at(hex)), hex};
  } catch (const Error&) {
    const System* system = uncharted_system_with_id(region, typed);
    if (system == nullptr) throw;
    return {known_name_of(region, *system), system->hex};
  }
}

}  // namespace starlane::freeform
