#include "games/star_trader/geography/world.hpp"

#include "games/star_trader/geography/role_assignment.hpp"

#include <algorithm>

namespace starlane::star_trader {
namespace {

PortType port_type_of(const Profile& profile) {
  if (profile.population <= 1) return PortType::frontier;
  if (profile.population <= 3) return PortType::trade_hub;
  const bool makes_things = profile.resource == Resource::industry || profile.resource == Resource::raw_materials;
  return profile.population == 4 && makes_things ? PortType::industrial : PortType::core;
}

Docks docks_of(const Profile& profile) {
  if (!profile.is_open()) return Docks::closed;
  return profile.access >= 2 ? Docks::restricted : Docks::open;
}

Authority authority_of(const Profile& profile) {
  if (profile.role == NetworkRole::sanctuary || profile.power <= Power::anarchic) return Authority::none;
  return profile.belongs_to_a_polity() ? Authority::polity : Authority::local;
}

}  // namespace

Port read_system(const System& system, const Polities& polities) {
  const Profile& profile = system.profile;
  Port port{.hex = system.hex,
            .type = port_type_of(profile),
            .authority = authority_of(profile),
            .docks = docks_of(profile),
            .role = profile.role,
            .resource = profile.resource,
            .goods = CargoSet{},
            .encounters = constants().ports.encounters_by_tension[profile.tension]};
  for (const Cargo cargo : constants().ports.resources[profile.resource]) port.goods->add(cargo);
  // The GM may give a system to a polity of their own, whatever its Pw.
  const bool is_given = port.authority == Authority::local && system.polity && !book_role(*system.polity) &&
                        polities.role_of(*system.polity);
  if (is_given) port.authority = Authority::polity;
  if (port.authority == Authority::polity && system.polity) {
    port.polity = polities.role_of(*system.polity);
    port.minor_owner = polities.minor(*system.polity);
    if (!port.polity) port.authority = Authority::local;
  }
  return port;
}

Wan wan_of(Tier tier) {
  constexpr EnumMap<Tier, Wan> tiers{{Wan::secondary, Wan::primary, Wan::main}};
  return tiers[tier];
}

World::World(const std::shared_ptr<const Region>& map, Rulebook rulebook)
    : World(map, std::move(rulebook), map ? assign_roles(*map) : Polities{}) {}

World::World(std::shared_ptr<const Region> map, Rulebook rulebook, Polities roles)
    : region(std::move(map)), tables(std::move(rulebook)), polities(std::move(roles)) {
  if (!region) return;
  for (const System& system : region->systems) {
    ports_.push_back(read_system(system, polities));
    if (system.profile.is_open()) open_ports_.push_back(system.hex);
    if (system.profile.role == NetworkRole::chokepoint) chokepoints_.push_back(system.hex);
  }
  std::ranges::sort(open_ports_);
  std::ranges::sort(chokepoints_);
  links_.resize(ports_.size());
  for (const Route& route : region->routes) {
    longest_link_ = std::max(longest_link_, distance(route.from, route.to));
    const auto from = index_of(route.from);
    const auto to = index_of(route.to);
    if (!from || !to || ports_[*from].role == NetworkRole::isolated || ports_[*to].role == NetworkRole::isolated)
      continue;
    links_[*from].push_back({route.from, route.to, wan_of(route.tier)});
    links_[*to].push_back({route.to, route.from, wan_of(route.tier)});
  }
  // Sorting keeps play the same even if a save lists the routes in another order.
  for (auto& links : links_) std::ranges::stable_sort(links, {}, &Link::to);
}

std::shared_ptr<const World> shared_world(const std::shared_ptr<const Region>& map, const Rulebook& rulebook) {
  thread_local std::shared_ptr<const World> last;
  if (!last || last->region != map || last->tables.rulebook != rulebook) last = std::make_shared<World>(map, rulebook);
  return last;
}

std::optional<std::size_t> World::index_of(Hex hex) const {
  const System* system = region ? region->system_at(hex) : nullptr;
  if (system == nullptr) return std::nullopt;
  return system - region->systems.data();
}

const Port* World::charted_port(Hex hex) const {
  const auto index = index_of(hex);
  return index ? &ports_[*index] : nullptr;
}

std::span<const Link> World::charted_links(Hex hex) const {
  const auto index = index_of(hex);
  return index ? links_[*index] : std::span<const Link>{};
}

}  // namespace starlane::star_trader
