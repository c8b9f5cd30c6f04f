#include "generators/visit/map_variables.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include "generators/names_in_prose.hpp"
#include "generators/polities.hpp"
#include "generators/visit/neighbours.hpp"

namespace starlane {
namespace {

/// Groups people or threads: those here, those at a neighbour or of this polity, and then the rest.
ValueGroups names_by_closeness(const auto& items, const Region& region, const System& here) {
  const std::vector<Hex> neighbours = neighbours_of(region, here.hex);
  ValueGroups groups(3);
  for (const auto& item : items) {
    const System* home = item.at ? region.system_at(*item.at) : nullptr;
    if (item.hidden || (home != nullptr && home != &here && home->hidden.whole)) continue;
    if (home == &here) {
      groups[0].push_back(item.name);
    } else if ((item.at && std::ranges::binary_search(neighbours, *item.at)) ||
               (item.polity && item.polity == here.polity)) {
      groups[1].push_back(item.name);
    } else {
      groups[2].push_back(item.name);
    }
  }
  return groups;
}

}  // namespace

int distance_to(const MapFeature& feature, Hex hex) {
  int least = std::numeric_limits<int>::max();
  for (const Hex part : feature.hexes) least = std::min(least, distance(part, hex));
  return least;
}

const SystemDetail& MapVariables::detail() const {
  if (!detail_) detail_ = detail_of(region_.get(), system(), WithHook::no);
  return *detail_;
}

ValueGroups MapVariables::operator()(Variable variable) const {
  constexpr std::size_t most_further_systems = 3;
  const auto any_system = [](const System& /*system*/) { return true; };
  const std::optional<PolityId>& polity = system().polity;
  switch (variable) {
    case Variable::system: return {system_names({hex_})};
    case Variable::port: return ports();
    case Variable::world: return worlds();
    case Variable::goods: return {goods()};
    case Variable::subsector:
      return {Words{name_in_prose(region_->sector_at(hex_)->subsector_title(region_->grid().subsector_of(hex_)))}};
    case Variable::neighbour:
      return {system_names(neighbours_of(*region_, hex_)),
              system_names(nearest_systems(*region_, hex_, most_further_systems, any_system))};
    case Variable::destination: return {system_names(destinations_from(*region_, hex_))};
    case Variable::polity: return {polity ? polity_names({*polity}) : Words{}};
    case Variable::capital: return {capital()};
    case Variable::rival: return {related_polities(Relation::war), related_polities(Relation::rival), unstated_rival()};
    case Variable::ally: return {related_polities(Relation::allied)};
    case Variable::person: return names_by_closeness(region_->people, *region_, system());
    case Variable::thread: return names_by_closeness(region_->threads, *region_, system());
    case Variable::feature: return features();
  }
  return {};
}

Words MapVariables::system_names(const std::vector<Hex>& hexes) const {
  Words names;
  for (const Hex hex : hexes) names.push_back(region_->name_at(hex));
  return names;
}

Words MapVariables::polity_names(const std::vector<PolityId>& polities) const {
  Words names;
  for (const PolityId& id : polities) {
    if (!region_->polity(id).hidden) names.push_back(polity_in_prose(*region_, id));
  }
  return names;
}

Words MapVariables::related_polities(Relation relation) const {
  const std::optional<PolityId>& own = system().polity;
  std::set<PolityId> related;
  for (const Polity& stating : region_->polities) {
    for (const auto& [other, stated] : stating.relations) {
      if (stated == relation && stating.id == own) related.insert(other);
      if (stated == relation && other == own) related.insert(stating.id);
    }
  }
  return polity_names({related.begin(), related.end()});
}

/// Among the polities with which the file states no relation, a rival in the book comes first, and then the nearest.
Words MapVariables::unstated_rival() const {
  const std::optional<PolityId>& own = system().polity;
  if (!own) return {};
  std::map<PolityId, int> distances;
  for (const System& other : region_->systems) {
    if (!other.polity || other.polity == own || other.hidden.any()) continue;
    const int hexes = distance(hex_, other.hex);
    int& least = distances.try_emplace(*other.polity, hexes).first->second;
    least = std::min(least, hexes);
  }
  std::erase_if(distances, [&](const auto& one) {
    return region_->relation(*own, one.first).has_value() || region_->polity(one.first).hidden;
  });
  const auto best = std::ranges::min_element(
      distances, {}, [&](const auto& one) { return std::pair(!are_book_rivals(*own, one.first), one.second); });
  return best != distances.end() ? polity_names({best->first}) : Words{};
}

Words MapVariables::capital() const {
  if (!system().polity) return {};
  const Polity polity = region_->polity(*system().polity);
  const System* seat = polity.capital && !polity.hidden ? region_->system_at(*polity.capital) : nullptr;
  return seat != nullptr && !seat->hidden.whole ? system_names({seat->hex}) : Words{};
}

ValueGroups MapVariables::ports() const {
  ValueGroups groups(3);
  for (const system_detail::Site& site : detail().sites) {
    if (site.population > 0) {
      groups[&site == detail().capital() ? 0 : 1].push_back(site.name);
    } else if (site.status != system_detail::SiteStatus::abandoned) {
      groups[2].push_back(site.name);
    }
  }
  return groups;
}

ValueGroups MapVariables::worlds() const {
  ValueGroups groups(2);
  for (const system_detail::Planet& planet : detail().planets) {
    if (!planet.is_belt()) groups[planet.is_giant() ? 1 : 0].push_back(planet.name);
    for (const system_detail::Moon& moon : planet.moons) groups[0].push_back(moon.name);
  }
  return groups;
}

Words MapVariables::goods() const {
  const system_detail::Feature* resource = detail().feature(Field::rx);
  return resource != nullptr && !resource->name.empty() ? Words{resource->name} : Words{};
}

ValueGroups MapVariables::features() const {
  std::map<int, Words> by_distance;
  for (const MapFeature& feature : region_->features) {
    if (!feature.hidden) by_distance[distance_to(feature, hex_)].push_back(name_in_prose(feature.name));
  }
  ValueGroups groups;
  for (auto& [hexes, names] : by_distance) groups.push_back(std::move(names));
  return groups;
}

}  // namespace starlane
