#include "sector/network.hpp"

#include <algorithm>
#include <utility>

#include "document/fields.hpp"
#include "document/read.hpp"

namespace starlane {
namespace {

struct SanctuaryConstants {
  int least_access = 0;
  int most_tension = 0;
  std::vector<Power> powers;
  void fields(auto& field) {
    field("least_access", least_access);
    field("most_tension", most_tension);
    field("powers", powers);
  }
};

struct RouteConstants {
  int hexes = 0;
  int long_hexes = 0;
  int long_importance = 0;
  std::vector<int> penalties;
  EnumMap<Tier, int> least_scores;
  int overrides_sanctuary = 0;
  void fields(auto& field) {
    field("hexes", hexes);
    field("long_hexes", long_hexes);
    field("long_importance", long_importance);
    field("penalties", penalties);
    field("least_scores", least_scores);
    field("overrides_sanctuary", overrides_sanctuary);
  }

  int reach_of(int importance) const { return importance >= long_importance ? long_hexes : hexes; }
  int penalty_for(int length) const { return penalties[static_cast<std::size_t>(length - 1)]; }
};

struct NetworkConstants {
  Modifiers score;
  std::vector<int> least_scores;
  int neighbour_hexes = 0;
  SanctuaryConstants sanctuary;
  int transit_neighbours = 0;
  int transit_importance = 0;
  RouteConstants routes;
};

const NetworkConstants& network_constants() {
  static const NetworkConstants constants = [] {
    const Node file = read_builtin("tables/sector/network.yaml");
    const Node& role = file["role"];
    return NetworkConstants{Modifiers(file["importance"]["score"]),
                            from_node<std::vector<int>>(file["importance"]["least_scores"]),
                            role["neighbour_hexes"].as_int(),
                            from_node<SanctuaryConstants>(role["sanctuary"]),
                            role["transit"]["most_neighbours"].as_int(),
                            role["transit"]["most_importance"].as_int(),
                            from_node<RouteConstants>(file["routes"])};
  }();
  return constants;
}

/// The graph of neighbours within one subsector, and its cut vertices (by Hopcroft and Tarjan's algorithm).
class Neighbourhood {
 public:
  explicit Neighbourhood(std::span<const System> systems) : points_(systems.size()) {
    const int reach = network_constants().neighbour_hexes;
    for (std::size_t one = 0; one < systems.size(); ++one) {
      // Id order is by column, so the search can stop at the first column out of reach.
      for (std::size_t other = one + 1; other < systems.size(); ++other) {
        if (systems[other].hex.column - systems[one].hex.column > reach) break;
        if (distance(systems[one].hex, systems[other].hex) > reach) continue;
        points_[one].neighbours.push_back(other);
        points_[other].neighbours.push_back(one);
      }
    }
    for (Point& point : points_) {
      if (point.depth == 0) visit(point, 1);
    }
  }

  int neighbours(std::size_t system) const { return static_cast<int>(points_[system].neighbours.size()); }
  bool is_cut_vertex(std::size_t system) const { return points_[system].is_cut; }

 private:
  struct Point {
    std::vector<std::size_t> neighbours;
    int depth = 0;
    bool is_cut = false;
  };

  /// Gives the least depth that can be reached from the point or below it.
  int visit(Point& point, int depth) {
    point.depth = depth;
    int least_depth = depth;
    int branches_cut_off = 0;
    for (const std::size_t index : point.neighbours) {
      Point& next = points_[index];
      const bool is_new = next.depth == 0;
      const int reached = is_new ? visit(next, depth + 1) : next.depth;
      if (is_new && reached >= depth) ++branches_cut_off;
      least_depth = std::min(least_depth, reached);
    }
    point.is_cut = branches_cut_off > (depth == 1 ? 1 : 0);
    return least_depth;
  }

  std::vector<Point> points_;
};

bool is_on_subsector_edge(Hex hex, SectorGrid grid) {
  const auto [column, row] = grid.within_subsector(hex);
  return column == 0 || column == subsector_columns - 1 || row == 0 || row == subsector_rows - 1;
}

NetworkRole role_of(const System& system, int neighbours, SectorGrid grid) {
  const NetworkConstants& constants = network_constants();
  const Profile& profile = system.profile;
  if (neighbours == 0) return NetworkRole::isolated;
  if (neighbours == 1) return is_on_subsector_edge(system.hex, grid) ? NetworkRole::frontier : NetworkRole::backwater;
  if (could_be_a_sanctuary(profile)) return NetworkRole::sanctuary;
  const bool is_minor =
      neighbours <= constants.transit_neighbours && profile.importance <= constants.transit_importance;
  return is_minor ? NetworkRole::transit : NetworkRole::hub;
}

}  // namespace

const Modifiers& importance_score() { return network_constants().score; }

int importance_for_score(int score) {
  return static_cast<int>(
      std::ranges::count_if(network_constants().least_scores, [&](int least) { return score >= least; }));
}

int importance_of(const Profile& profile) { return importance_for_score(importance_score().total(profile)); }

bool affects_importance(Field field) { return importance_score().depend_on(field); }

bool can_derive_importance(const Profile& profile) {
  return std::ranges::none_of(every<Field>(),
                              [&](Field field) { return !profile.knows(field) && affects_importance(field); });
}

bool could_be_a_sanctuary(const Profile& profile, const FieldSet& open) {
  const SanctuaryConstants& sanctuary = network_constants().sanctuary;
  return (open[Field::ac] || profile.access >= sanctuary.least_access) &&
         (open[Field::tn] || profile.tension <= sanctuary.most_tension) &&
         (open[Field::pw] || std::ranges::count(sanctuary.powers, profile.power) > 0);
}

std::vector<DerivedRole> derive_roles(std::span<const System> systems, SectorGrid grid) {
  std::vector<DerivedRole> roles;
  roles.reserve(systems.size());
  while (!systems.empty()) {
    std::size_t count = 1;
    const Hex corner = grid.subsector_corner(systems.front().hex);
    while (count < systems.size() && grid.subsector_corner(systems[count].hex) == corner) ++count;
    const Neighbourhood subsector(systems.first(count));
    for (std::size_t index = 0; index < count; ++index) {
      const int neighbours = subsector.neighbours(index);
      roles.push_back(
          {subsector.is_cut_vertex(index) ? NetworkRole::chokepoint : role_of(systems[index], neighbours, grid),
           neighbours});
    }
    systems = systems.subspan(count);
  }
  return roles;
}

void complete_profiles(Region& region) {
  std::vector<std::size_t> incomplete;
  for (std::size_t index = 0; index < region.systems.size(); ++index) {
    Profile& profile = region.systems[index].profile;
    if (!std::exchange(profile.is_short, false) || !can_derive_importance(profile)) continue;
    profile.importance = importance_of(profile);
    profile.unknown[Field::ni] = profile.unknown[Field::nr] = false;
    incomplete.push_back(index);
  }
  if (incomplete.empty()) return;
  const std::vector<DerivedRole> roles = derive_roles(region.systems, region.grid());
  for (const std::size_t index : incomplete) region.systems[index].profile.role = roles[index].role;
}

std::optional<Tier> tier_between(const Profile& one, const Profile& other, int hexes) {
  const RouteConstants& constants = network_constants().routes;
  const auto either_is = [&](NetworkRole role) { return one.role == role || other.role == role; };
  if (hexes < 1 || hexes > constants.reach_of(std::max(one.importance, other.importance))) return std::nullopt;
  if (either_is(NetworkRole::isolated)) return std::nullopt;

  const int score = one.importance + other.importance - constants.penalty_for(hexes);
  auto rank = std::ranges::count_if(constants.least_scores.values, [&](int least) { return score >= least; });
  if (rank == 0) return std::nullopt;
  if (either_is(NetworkRole::chokepoint) && rank < std::ssize(constants.least_scores.values)) ++rank;
  if (either_is(NetworkRole::sanctuary) && score < constants.overrides_sanctuary) --rank;
  return rank > 0 ? std::optional(static_cast<Tier>(rank - 1)) : std::nullopt;
}

std::string route_working(const Profile& one, const Profile& other, int hexes) {
  const RouteConstants& constants = network_constants().routes;
  const int score = one.importance + other.importance - constants.penalty_for(hexes);
  std::string text = formatted("Ni {} + Ni {} - {} for {} = {}", one.importance, other.importance,
                               constants.penalty_for(hexes), counted(hexes, "hex", "hexes"), score);
  const auto either_is = [&](NetworkRole role) { return one.role == role || other.role == role; };
  if (either_is(NetworkRole::chokepoint)) text += ", raised by a chokepoint";
  if (either_is(NetworkRole::sanctuary) && score < constants.overrides_sanctuary) text += ", lowered by a sanctuary";
  return text;
}

std::vector<Route> derive_routes(const Region& region) {
  const RouteConstants& constants = network_constants().routes;
  std::vector<Route> routes;
  // Each pair is scored from its more important end, whose reach is the longer.
  for (const System& system : region.systems) {
    const int importance = system.profile.importance;
    if (2 * importance < constants.least_scores[Tier::tertiary]) continue;
    for (const Hex hex : hexes_within(system.hex, constants.reach_of(importance))) {
      const System* other = region.system_at(hex);
      if (other == nullptr || std::pair(other->profile.importance, hex) > std::pair(importance, system.hex)) continue;
      const auto tier = tier_between(system.profile, other->profile, distance(system.hex, hex));
      if (tier) routes.push_back({system.hex, hex, *tier});
    }
  }
  sort_routes(region, routes);
  return routes;
}

void sort_routes(const Region& region, std::vector<Route>& routes) {
  std::multimap<std::pair<const System*, const System*>, Route> by_ids;
  for (Route& route : routes) {
    const System* from = region.system_at(route.from);
    const System* to = region.system_at(route.to);
    if (to < from) std::swap(route.from, route.to);
    by_ids.emplace(std::minmax(from, to), std::move(route));
  }
  routes.clear();
  for (auto& [ends, route] : by_ids) routes.push_back(std::move(route));
}

}  // namespace starlane
