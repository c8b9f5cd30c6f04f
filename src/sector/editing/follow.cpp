#include "sector/editing/follow.hpp"

#include "sector/editing/references.hpp"
#include "sector/network.hpp"

namespace starlane {
namespace {

using TiersByEnds = std::map<std::pair<Hex, Hex>, Tier>;

TiersByEnds tiers_by_ends(const std::vector<Route>& routes) {
  TiersByEnds tiers;
  for (const Route& route : routes) tiers[route.ends()] = route.tier;
  return tiers;
}

std::optional<Tier> tier_in(const TiersByEnds& tiers, const Route& route) {
  const auto found = tiers.find(route.ends());
  return found != tiers.end() ? std::optional(found->second) : std::nullopt;
}

bool has_both_ends(const Region& region, const Route& route) {
  return region.system_at(route.from) != nullptr && region.system_at(route.to) != nullptr;
}

/// Adds, changes and removes routes to match the rules, but only where `follows` is true of the route.
void take_derived_routes(Region& region, const auto& follows) {
  const std::vector<Route> derived = derive_routes(region);
  const TiersByEnds tiers = tiers_by_ends(derived);
  std::erase_if(region.routes, [&](const Route& route) {
    return !has_both_ends(region, route) || (follows(route) && !tier_in(tiers, route) && !is_described(route));
  });
  for (Route& route : region.routes) {
    if (follows(route)) route.tier = tier_in(tiers, route).value_or(route.tier);
  }
  const TiersByEnds present = tiers_by_ends(region.routes);
  for (const Route& route : derived) {
    if (follows(route) && !tier_in(present, route)) region.routes.push_back(route);
  }
}

}  // namespace

void follow_network(const Region& before, Region& after, const Pinned& pinned) {
  const auto follows = [&](const System& system, Field field) {
    const System* old = before.system_at(system.hex);
    return old != nullptr && old->profile.knows(field) && can_derive_importance(system.profile) &&
           !pinned.contains({system.hex, field});
  };
  for (System& system : after.systems) {
    if (!follows(system, Field::ni)) continue;
    const Profile& old = before.system_at(system.hex)->profile;
    if (old.importance == importance_of(old)) system.profile.importance = importance_of(system.profile);
  }
  complete_profiles(after);

  const std::vector<DerivedRole> were = derive_roles(before.systems, before.grid());
  const std::vector<DerivedRole> are = derive_roles(after.systems, after.grid());
  for (std::size_t index = 0; index < after.systems.size(); ++index) {
    System& system = after.systems[index];
    if (!follows(system, Field::nr)) continue;
    const System* old = before.system_at(system.hex);
    if (old->profile.role == were[static_cast<std::size_t>(old - before.systems.data())].role)
      system.profile.role = are[index].role;
  }

  const TiersByEnds by_the_rules = tiers_by_ends(derive_routes(before));
  const TiersByEnds in_the_file = tiers_by_ends(before.routes);
  // A route with a name, such as a part of a lane, counts as drawn by the GM.
  take_derived_routes(after, [&](const Route& route) {
    return route.name.empty() && tier_in(by_the_rules, route) == tier_in(in_the_file, route);
  });
}

void refresh_network(Region& region) {
  for (System& system : region.systems) system.profile.is_short = true;
  complete_profiles(region);
  take_derived_routes(region, [](const Route& /*route*/) { return true; });
}

void restore_routes(const Region& before, Region& after) {
  after.routes = before.routes;
  std::erase_if(after.routes, [&](const Route& route) { return !has_both_ends(after, route); });
}

void keep_routes_hidden(const Region& before, Region& after, const Warn& warn) {
  const TiersByEnds earlier = tiers_by_ends(before.routes);
  for (const Route& route : before.routes) {
    if (route.hidden) after.former_hidden_routes.insert(route.ends());
  }
  for (Route& route : after.routes) {
    const bool was_hidden = after.former_hidden_routes.erase(route.ends()) > 0;
    if (!was_hidden || earlier.contains(route.ends())) continue;
    route.hidden = true;
    warn(formatted(
        "the route between {} and {} was hidden when it was removed, so it is hidden again; 'reveal' shows it",
        after.name_at(route.from), after.name_at(route.to)));
  }
  std::erase_if(after.former_hidden_routes, [&](const auto& ends) {
    return after.system_at(ends.first) == nullptr && after.system_at(ends.second) == nullptr;
  });
}

}  // namespace starlane
