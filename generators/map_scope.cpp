#include "generators/map_scope.hpp"

namespace starlane {

std::bitset<16> MapScope::of(const Sector& sector) const {
  const auto found = subsectors.find({sector.x, sector.y});
  return found != subsectors.end() ? found->second : std::bitset<16>();
}

bool MapScope::contains(Hex hex, SectorGrid grid) const {
  const auto found = subsectors.find(grid.sector_position_of(hex));
  return found != subsectors.end() && found->second[static_cast<std::size_t>(grid.subsector_of(hex))];
}

std::string trait_of_area(const Region& region, std::span<const Hex> hexes) {
  int systems = 0;
  int violent = 0;
  int populous = 0;
  int hazardous = 0;
  int trading = 0;
  for (const Hex hex : hexes) {
    const System* system = region.system_at(hex);
    if (system == nullptr) continue;
    const Profile& profile = system->profile;
    ++systems;
    violent += profile.tension >= 4 ? 1 : 0;
    populous += profile.population >= 3 ? 1 : 0;
    hazardous += profile.hazard >= 3 ? 1 : 0;
    trading += profile.resource == Resource::trade_goods || profile.resource == Resource::strategic ? 1 : 0;
  }
  const auto reaches = [&](int count, int percentage) { return 100 * count >= percentage * systems; };
  if (5 * systems < 2 * std::ssize(hexes)) return "empty";
  if (reaches(violent, 30)) return "troubled";
  if (reaches(trading, 33)) return "rich";
  if (reaches(hazardous, 50)) return "wild";
  return reaches(populous, 40) ? "settled" : "plain";
}

}  // namespace starlane
