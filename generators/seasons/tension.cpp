#include "generators/seasons/moves.hpp"

namespace starlane::seasons {

std::string set_tension(const Season& season, System& system, int tension) {
  const int old = system.profile.tension;
  if (tension == old || season.is_fixed(system)) return "";
  system.profile.tension = tension;
  return formatted(" Tn {} to {} at {}.", tension > old ? "rises" : "falls", tension,
                   season.region.name_at(system.hex));
}

std::string raise_tension(const Season& season, System& system, int most) {
  return system.profile.tension < most ? set_tension(season, system, system.profile.tension + 1) : "";
}

void ease_tension(Season& season) {
  std::set<Hex> troubled = season.recent.disturbances;
  for (const Hex battle : season.recent.battles) {
    troubled.insert(battle);
    for (const Hex hex : hexes_within(battle, 2)) troubled.insert(hex);
  }
  for (const MapFeature& feature : season.region.features) {
    if (feature.kind != FeatureKind::front) continue;
    for (const Hex hex : feature.hexes) troubled.erase(hex);
  }
  std::map<Hex, Words> eased_by_sector;
  for (const Hex hex : troubled) {
    System* system = season.region.system_at(hex);
    if (system == nullptr || !season.is_available(*system)) continue;
    if (system->profile.tension <= (system->polity ? tension_of_friction : tension_of_disputes)) continue;
    if (!season.happens(season_constants().easing_chance)) continue;
    --system->profile.tension;
    eased_by_sector[season.region.grid().sector_position_of(hex)].push_back(
        formatted("{} (Tn {})", season.region.name_at(hex), system->profile.tension));
  }
  for (const auto& [sector, eased] : eased_by_sector)
    season.report({.kind = EventKind::tension_eases, .facts = formatted("Tension eases at {}.", listed(eased))});
}

}  // namespace starlane::seasons
