#include "generators/lanes.hpp"

#include <algorithm>
#include <set>

#include "document/fields.hpp"
#include "document/read.hpp"
#include "generators/lane_graph.hpp"
#include "generators/phrase_decks.hpp"
#include "sector/network.hpp"

namespace starlane {
namespace {

struct LaneConstants {
  int great_port_importance = 0;
  std::vector<int> new_hop_costs;
  std::vector<int> route_costs;
  int closed_port_cost = 0;
  int isolated_cost = 0;
  int most_link_cost = 0;
  void fields(auto& field) {
    field("great_port_importance", great_port_importance);
    field("new_hop_costs", new_hop_costs);
    field("route_costs", route_costs);
    field("closed_port_cost", closed_port_cost);
    field("isolated_cost", isolated_cost);
    field("most_link_cost", most_link_cost);
  }

  int cost_of_stop(const Profile& profile) const {
    return (profile.is_open() ? 0 : closed_port_cost) + (profile.role == NetworkRole::isolated ? isolated_cost : 0);
  }
};

const Node& lane_table() {
  static const Node file = read_builtin("tables/setting/lanes.yaml");
  return file;
}

class LaneBuilder {
 public:
  LaneBuilder(Region& region, const MapScope& scope, Namer& namer, Seed seed)
      : region_(region), namer_(namer), seed_(seed), decks_(lane_table(), seed), routes_at_(region.systems.size()) {
    for (const System& system : region.systems) in_scope_.push_back(scope.contains(system.hex, region.grid()));
    for (std::size_t number = 0; number < region.routes.size(); ++number) index_route(number);
    build_graph();
  }

  void join_capitals(const std::vector<Hex>& seats) {
    std::set<std::size_t> capitals;
    for (const Hex seat : seats) capitals.insert(index_of(seat));
    for (const Polity& polity : region_.polities) {
      if (polity.capital && !polity.hidden) capitals.insert(index_of(*polity.capital));
    }
    // The best port of a quarter of a sector stands in where that quarter has no capital.
    const auto quarter_of = [&](Hex hex) {
      const Hex inner = region_.grid().within_sector(hex);
      return Hex{hex.column - (inner.column % (sector_columns / 2)), hex.row - (inner.row % (sector_rows / 2))};
    };
    std::map<Hex, std::size_t> stand_ins = best_ports_by(quarter_of);
    for (const std::size_t capital : capitals) stand_ins.erase(quarter_of(region_.systems[capital].hex));
    for (const auto& [quarter, port] : stand_ins) capitals.insert(port);
    join(capitals, Tier::primary);
  }

  void join_great_ports() {
    std::set<std::size_t> ports;
    const auto corner_of = [&](Hex hex) { return region_.grid().subsector_corner(hex); };
    for (const auto& [corner, port] : best_ports_by(corner_of)) ports.insert(port);
    for (std::size_t index = 0; index < region_.systems.size(); ++index) {
      const Profile& profile = region_.systems[index].profile;
      if (profile.is_open() && profile.importance >= constants_.great_port_importance) ports.insert(index);
    }
    join(ports, Tier::secondary);
  }

  void join_nearby_networks() {
    MergedSets networks(region_.systems.size());
    for (const Route& route : region_.routes) networks.merge(index_of(route.from), index_of(route.to));
    std::map<std::size_t, std::vector<std::size_t>> members;
    for (std::size_t index = 0; index < region_.systems.size(); ++index) {
      if (!routes_at_[index].empty()) members[networks.set_of(index)].push_back(index);
    }
    LaneSearch search{.most_cost = constants_.most_link_cost};
    for (auto& [network, systems] : members) search.groups.push_back(std::move(systems));
    for (const LanePath& path : paths_joining(graph_, search)) {
      if (std::ranges::any_of(path, [&](std::size_t index) -> bool { return in_scope_[index]; }))
        lay(path, Tier::tertiary, "");
    }
  }

 private:
  std::size_t index_of(Hex hex) const {
    return static_cast<std::size_t>(region_.system_at(hex) - region_.systems.data());
  }

  void index_route(std::size_t number) {
    for (const Hex end : {region_.routes[number].from, region_.routes[number].to})
      routes_at_[index_of(end)].push_back(number);
  }

  Route* route_between(std::size_t one, std::size_t other) {
    const Hex hex = region_.systems[other].hex;
    for (const std::size_t number : routes_at_[one]) {
      Route& route = region_.routes[number];
      if (route.from == hex || route.to == hex) return &route;
    }
    return nullptr;
  }

  /// A lane does not use a route that the GM has hidden, or draw one again that the GM has cut.
  std::optional<int> cost_of_hop(std::size_t one, std::size_t other) {
    const System& from = region_.systems[one];
    const System& to = region_.systems[other];
    const int hexes = distance(from.hex, to.hex);
    const Route* route = route_between(one, other);
    if (route != nullptr && route->hidden) return std::nullopt;
    if (route == nullptr && (tier_between(from.profile, to.profile, hexes) ||
                             region_.former_hidden_routes.contains(std::minmax(from.hex, to.hex))))
      return std::nullopt;
    const std::vector<int>& costs = route != nullptr ? constants_.route_costs : constants_.new_hop_costs;
    return costs[static_cast<std::size_t>(hexes - 1)] + constants_.cost_of_stop(from.profile) +
           constants_.cost_of_stop(to.profile);
  }

  void build_graph() {
    graph_.resize(region_.systems.size());
    for (std::size_t one = 0; one < graph_.size(); ++one) {
      const Hex hex = region_.systems[one].hex;
      for (const Hex near : hexes_within(hex, static_cast<int>(constants_.new_hop_costs.size()))) {
        if (near < hex || region_.system_at(near) == nullptr) continue;
        const std::size_t other = index_of(near);
        const std::optional<int> cost = cost_of_hop(one, other);
        if (!cost) continue;
        graph_[one].push_back({other, *cost});
        graph_[other].push_back({one, *cost});
      }
    }
  }

  /// Returns the most important open port of each area. `area_of` gives the same hex for all the hexes of one area.
  std::map<Hex, std::size_t> best_ports_by(const auto& area_of) const {
    const auto rank = [&](std::size_t index) {
      return std::pair(region_.systems[index].profile.importance, region_.systems[index].profile.population);
    };
    std::map<Hex, std::size_t> ports;
    for (std::size_t index = 0; index < region_.systems.size(); ++index) {
      const System& system = region_.systems[index];
      if (!system.profile.is_open() || system.profile.role == NetworkRole::isolated) continue;
      std::size_t& best = ports.try_emplace(area_of(system.hex), index).first->second;
      if (rank(index) > rank(best)) best = index;
    }
    return ports;
  }

  /// What lies outside the scope counts as joined already, so that a lane which the GM has cut stays cut.
  void join(const std::set<std::size_t>& stops, Tier tier) {
    LaneSearch search{.groups = {on_lanes_}, .allows_loops = tier == Tier::primary};
    for (const Route& route : region_.routes) {
      if (route.name.empty() || route.hidden || route.tier < tier) continue;
      for (const Hex end : {route.from, route.to}) {
        if (!in_scope_[index_of(end)]) search.groups.front().push_back(index_of(end));
      }
    }
    const bool has_lanes = !search.groups.front().empty();
    for (const std::size_t stop : stops) {
      if (in_scope_[stop]) {
        search.groups.push_back({stop});
        on_lanes_.push_back(stop);
      } else if (!has_lanes) {
        search.groups.front().push_back(stop);
      }
    }
    for (const LanePath& path : paths_joining(graph_, search)) {
      lay(path, tier, fresh_name(tier));
      on_lanes_.insert(on_lanes_.end(), path.begin(), path.end());
    }
  }

  std::string fresh_name(Tier tier) {
    ++lanes_named_;
    return namer_.title([&](int tries) {
      const std::string list = tries < 2 ? std::string(id_of(tier)) : "spare";
      return decks_.draw(list, {{"word", namer_.word(seed_.with(lanes_named_).with(tries))}});
    });
  }

  void lay(const LanePath& path, Tier tier, const std::string& name) {
    for (std::size_t step = 1; step < path.size(); ++step) {
      const auto [one, other] = std::minmax(path[step - 1], path[step]);
      Route* route = route_between(one, other);
      if (route == nullptr) {
        route = &region_.routes.emplace_back(Route{region_.systems[one].hex, region_.systems[other].hex});
        index_route(region_.routes.size() - 1);
      }
      route->tier = std::max(route->tier, tier);
      if (route->name.empty()) route->name = name;
    }
  }

  Region& region_;
  Namer& namer_;
  Seed seed_;
  PhraseDecks decks_;
  LaneConstants constants_ = from_node<LaneConstants>(lane_table()["constants"]);
  /// These three are by the index of a system. `routes_at_` holds the indexes of its routes.
  std::vector<std::vector<std::size_t>> routes_at_;
  std::vector<bool> in_scope_;
  LaneGraph graph_;
  std::vector<std::size_t> on_lanes_;
  int lanes_named_ = 0;
};

}  // namespace

void add_lanes(Region& region, const MapScope& scope, const std::vector<Hex>& seats, Namer& namer, Seed seed) {
  LaneBuilder builder(region, scope, namer, seed.with(std::ssize(region.routes)));
  builder.join_capitals(seats);
  builder.join_great_ports();
  builder.join_nearby_networks();
  sort_routes(region, region.routes);
}

}  // namespace starlane
