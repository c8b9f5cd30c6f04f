#include "generators/seasons/moves.hpp"

namespace starlane::seasons {
namespace {

/// A short front follows the fighting. One that runs along a whole border changes only near the fighting.
std::vector<Hex> moved_front(const std::vector<Hex>& old, const std::set<Hex>& fighting) {
  constexpr std::size_t longest_short_front = 20;
  std::set<Hex> hexes = fighting;
  for (const Hex hex : old.size() > longest_short_front ? old : std::vector<Hex>{}) {
    if (std::ranges::none_of(fighting, [&](Hex fought) { return distance(hex, fought) <= 1; })) hexes.insert(hex);
  }
  return {hexes.begin(), hexes.end()};
}

/// A front is named after its subsector, since the players may know neither its polities nor its systems.
std::string new_front_name(const Region& region, Hex hex) {
  const std::string stem = region.sector_at(hex)->subsector_title(region.grid().subsector_of(hex)) + " Front";
  std::set<std::string> taken;
  for (const MapFeature& feature : region.features) taken.insert(folded(feature.name));
  std::string name = stem;
  for (int number = 2; taken.contains(folded(name)); ++number) name = formatted("{} {}", stem, number);
  return name;
}

}  // namespace

std::string extend_front(Season& season, const PolityPair& war, const Approach& battle) {
  std::set<Hex>& front = season.fronts[war];
  front.insert(battle.to->hex);
  Words raised;
  const auto raise_to = [&](System& system, int tension) {
    if (tension <= system.profile.tension || season.is_fixed(system)) return;
    system.profile.tension = tension;
    raised.push_back(formatted("{} (Tn {})", season.region.name_at(system.hex), tension));
  };
  raise_to(*battle.to, tension_of_war);
  // The front is an arc through the battle, across the line of the attack.
  for (const Hex hex : hexes_within(battle.to->hex, 2)) {
    if (distance(hex, battle.from->hex) != battle.hexes() || !season.region.charts(hex)) continue;
    System* system = season.region.system_at(hex);
    // A gap in the arc would show the players where a hidden system is.
    if (system != nullptr && system->pinned && !system->hidden.whole) continue;
    if (front.insert(hex).second && system != nullptr)
      raise_to(*system, std::min(system->profile.tension + 1, tension_of_violence));
  }
  return raised.empty() ? "" : formatted(" Tension rises at {}.", listed(raised));
}

void update_front_features(Season& season) {
  Region& region = season.region;
  std::erase_if(region.features, [&](const MapFeature& feature) {
    return feature.war && region.relation(feature.war->first, feature.war->second) != Relation::war;
  });
  std::map<PolityPair, std::size_t> shown;
  for (std::size_t index = 0; index < region.features.size(); ++index) {
    if (const auto& war = region.features[index].war) shown.emplace(*war, index);
  }
  for (const auto& [war, hexes] : season.fronts) {
    if (shown.emplace(war, region.features.size()).second) {
      region.features.push_back(
          {.name = new_front_name(region, *hexes.begin()), .kind = FeatureKind::front, .war = war});
    }
    MapFeature& feature = region.features[shown.at(war)];
    feature.hexes = moved_front(feature.hexes, hexes);
    if (season.holders.at(war.first).polity.hidden || season.holders.at(war.second).polity.hidden)
      feature.hidden = true;
  }
}

}  // namespace starlane::seasons
