#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sector/modifiers.hpp"
#include "sector/region.hpp"

// Step 8 of the sector rules, which derives each system's importance (Ni) and network role (Nr), and the routes.

namespace starlane {

/// What a profile's fields add to its importance score.
const Modifiers& importance_score();
int importance_for_score(int score);
/// Ni, from the first seven fields.
int importance_of(const Profile& profile);
/// Whether the field affects Ni, and so Nr.
bool affects_importance(Field field);
/// Whether all such fields are known.
bool can_derive_importance(const Profile& profile);

/// Whether access, tension and power allow the sanctuary role. The fields in `open` are taken to allow it.
bool could_be_a_sanctuary(const Profile& profile, const FieldSet& open = {});

/// A system's Nr, and the number of neighbours that it came from.
struct DerivedRole {
  NetworkRole role = NetworkRole::isolated;
  int neighbours = 0;
};

/// Nr for each of a region's systems, from their positions and profiles. They must be in id order.
std::vector<DerivedRole> derive_roles(std::span<const System> systems, SectorGrid grid);

/// Runs step 8 for the systems whose profiles have seven characters.
void complete_profiles(Region& region);

/// The route that the rules give two systems that are `hexes` apart, if any.
std::optional<Tier> tier_between(const Profile& one, const Profile& other, int hexes);
/// Explains `tier_between`: "Ni 3 + Ni 2 - 2 for 2 hexes = 3".
std::string route_working(const Profile& one, const Profile& other, int hexes);

/// Every route that the rules give the region, in id order.
std::vector<Route> derive_routes(const Region& region);
/// Turns each route to start at its lower id, and puts them in id order.
void sort_routes(const Region& region, std::vector<Route>& routes);

}  // namespace starlane
