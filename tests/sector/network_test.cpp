#include "sector/network.hpp"

#include <algorithm>
#include <set>

#include "sector/regions.hpp"
#include "support/catch.hpp"

// Step 8 and the routes, worked out again in the slowest and plainest way.

namespace starlane::test {
namespace {

int plain_importance(const std::string& sep) {
  const int score = (sep[3] - '0') + (5 - (sep[0] - '0')) + (sep[2] == 'S' || sep[2] == 'T' ? 2 : 0) +
                    (sep[4] == 'H' ? 2 : 0) + (sep[5] >= '4' ? 1 : 0);
  return "0001112223344555"[score] - '0';
}

int groups_among(std::vector<Hex> hexes) {
  int groups = 0;
  for (; !hexes.empty(); ++groups) {
    std::vector<Hex> reached{hexes.back()};
    hexes.pop_back();
    for (std::size_t next = 0; next < reached.size(); ++next) {
      const auto far_end =
          std::partition(hexes.begin(), hexes.end(), [&](Hex hex) { return distance(hex, reached[next]) > 2; });
      reached.insert(reached.end(), far_end, hexes.end());
      hexes.erase(far_end, hexes.end());
    }
  }
  return groups;
}

char plain_role(const System& system, const std::vector<Hex>& subsector) {
  std::vector<Hex> others = subsector;
  std::erase(others, system.hex);
  if (groups_among(others) > groups_among(subsector)) return 'K';
  const auto neighbours = std::ranges::count_if(others, [&](Hex hex) { return distance(hex, system.hex) <= 2; });
  const std::string sep = to_string(system.profile);
  const int column = system.hex.column % 8;
  const int row = system.hex.row % 10;
  if (neighbours == 0) return 'I';
  if (neighbours == 1) return column == 0 || column == 7 || row == 0 || row == 9 ? 'F' : 'B';
  if (sep[0] >= '3' && sep[5] <= '1' && (sep[4] == 'L' || sep[4] == 'A')) return 'S';
  return neighbours <= 3 && plain_importance(sep) <= 2 ? 'T' : 'H';
}

/// 0 for none, up to 3 for primary.
int plain_tier(const Profile& one, const Profile& other, int hexes) {
  const std::string roles{code_of(one, Field::nr), code_of(other, Field::nr)};
  const auto has = [&](char role) { return roles.find(role) != std::string::npos; };
  if (hexes > (one.importance == 5 || other.importance == 5 ? 3 : 2) || has('I')) return 0;
  const int score = one.importance + other.importance - (2 * (hexes - 1));
  if (score < 3) return 0;
  int tier = "33311222333"[score] - '0';
  if (has('K')) tier = std::min(tier + 1, 3);
  return has('S') && score < 8 ? tier - 1 : tier;
}

}  // namespace

TEST_CASE("Ni and Nr agree with a brute-force pass") {
  std::set<char> roles;
  for (const Density density : {Density::sparse, Density::sparse, Density::standard}) {
    const Region region =
        generated({.seed = std::to_string(roles.size()), .density = density, .preset = Preset::settled});
    std::map<int, std::vector<Hex>> subsectors;
    for (const System& system : region.systems)
      subsectors[region.grid().subsector_of(system.hex)].push_back(system.hex);
    for (const System& system : region.systems) {
      REQUIRE(system.profile.importance == plain_importance(to_string(system.profile)));
      REQUIRE(code_of(system.profile, Field::nr) ==
              plain_role(system, subsectors[region.grid().subsector_of(system.hex)]));
      roles.insert(code_of(system.profile, Field::nr));
    }
  }
  CHECK(roles.size() == 7);
}

TEST_CASE("every pair of Ni and Nr gets its tier, at every distance") {
  std::vector<Profile> ends;
  for (int importance = 0; importance <= 5; ++importance) {
    for (const NetworkRole role : every<NetworkRole>()) ends.push_back({.importance = importance, .role = role});
  }
  for (const Profile& one : ends) {
    for (const Profile& other : ends) {
      for (int hexes = 1; hexes <= 4; ++hexes) {
        const auto tier = tier_between(one, other, hexes);
        REQUIRE((tier ? static_cast<int>(*tier) + 1 : 0) == plain_tier(one, other, hexes));
      }
    }
  }
}

TEST_CASE("routes agree with a look at every pair, and cross borders") {
  const Region region = generated({.seed = "routes", .preset = Preset::settled, .width = 2});
  std::map<std::pair<Hex, Hex>, int> expected;
  for (const System& one : region.systems) {
    for (const System& other : region.systems) {
      const int hexes = distance(one.hex, other.hex);
      const int tier = one.hex < other.hex && hexes < 5 ? plain_tier(one.profile, other.profile, hexes) : 0;
      if (tier > 0) expected[{one.hex, other.hex}] = tier;
    }
  }
  std::map<std::pair<Hex, Hex>, int> found;
  for (const Route& route : region.routes) found[route.ends()] = static_cast<int>(route.tier) + 1;
  CHECK(found.size() == region.routes.size());
  CHECK((found == expected));
  CHECK(std::ranges::any_of(region.routes, [&](const Route& route) {
    return region.grid().sector_position_of(route.from) != region.grid().sector_position_of(route.to);
  }));
}

}  // namespace starlane::test
