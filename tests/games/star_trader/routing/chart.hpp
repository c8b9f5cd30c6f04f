#pragma once

#include "games/star_trader/routing/plan.hpp"

namespace starlane::test {

/// Subsector A of one sector, with these systems and routes.
inline star_trader::World world_of(std::vector<System> systems, std::vector<Route> routes = {}) {
  Region region{.name = "Test", .code = "TES", .sectors = {{.name = "Test", .code = "TES"}}};
  region.sectors.front().subsectors.set(0);
  region.systems = std::move(systems);
  region.routes = std::move(routes);
  region.index_systems();
  return {std::make_shared<const Region>(std::move(region)), Rulebook()};
}

inline System system_of(Hex hex, std::string_view profile, const std::string& polity = {}) {
  System system{.hex = hex, .profile = parse_profile(profile)};
  if (!polity.empty()) system.polity = PolityId{polity};
  return system;
}

inline star_trader::Trader captain_of(star_trader::ShipType type, Hex at) {
  return {.credits = Credits{1000}, .location = at, .ship = star_trader::new_ship(type)};
}

}  // namespace starlane::test
