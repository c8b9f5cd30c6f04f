#include "generators/visit/crew_variables.hpp"

#include "generators/visit/map_variables.hpp"

namespace starlane {
namespace {

/// `groups` are by closeness, and empty off the map.
ValueGroups with_placeless_first(ValueGroups groups, const auto& items) {
  const bool is_off_the_map = groups.empty();
  if (is_off_the_map) groups.emplace_back();
  for (const auto& item : items) {
    if (item.hidden || (item.at && !is_off_the_map)) continue;
    for (Words& group : groups) std::erase(group, item.name);
    groups.front().push_back(item.name);
  }
  return groups;
}

}  // namespace

VariableSource crew_variables(std::shared_ptr<const Region> map, std::optional<Hex> hex, std::string place_name) {
  std::optional<MapVariables> on_the_map;
  if (hex && map->system_at(*hex) != nullptr) on_the_map.emplace(map, *hex);
  return [map = std::move(map), on_the_map, name = std::move(place_name)](Variable variable) {
    ValueGroups groups = on_the_map ? (*on_the_map)(variable) : ValueGroups{};
    if (variable == Variable::person) return with_placeless_first(std::move(groups), map->people);
    if (variable == Variable::thread) return with_placeless_first(std::move(groups), map->threads);
    if (variable == Variable::system && !on_the_map && !name.empty()) return ValueGroups{Words{name}};
    return groups;
  };
}

}  // namespace starlane
