#include "games/star_trader/advice/far_route.hpp"

#include <algorithm>
#include <array>
#include <queue>

namespace starlane::star_trader::advice {
namespace {

/// Only the ports within this many hexes of the goal are measured, so that the work does not grow with the map.
constexpr int measured_hexes = 20;
/// The cost of a crossing of one, two or three jumps. A stop in empty space earns nothing, so it counts for more.
constexpr std::array crossing_ticks{1.0, 2.7, 4.5};
constexpr double wan_link_ticks = 1.2;
constexpr double unreached = 1e9;

}  // namespace

void FarRoute::update(Hex goal, const Trader& trader, const World& known_world) {
  Inputs inputs{goal, trader.ship.reach()};
  for (const Faction faction : every<Faction>())
    inputs.disfavour[faction] = std::clamp(trader.standing[faction], level::banned, level::neutral);
  if (inputs == inputs_) return;
  inputs_ = inputs;
  list_waypoints(known_world);
  measure(known_world);
}

void FarRoute::list_waypoints(const World& known_world) {
  const Hex goal = inputs_->goal;
  waypoints_.clear();
  for (const Hex hex : known_world.open_ports()) {
    if (distance(hex, goal) > measured_hexes) continue;
    const Port& port = *known_world.charted_port(hex);
    const int standing = port.polity ? inputs_->disfavour[*port.polity] : level::neutral;
    const bool is_tolerated =
        standing == level::unwelcome && constants_of(port.type).major && port.docks == Docks::open;
    if (hex == goal || standing == level::neutral || is_tolerated)
      waypoints_.push_back({hex, hex == goal ? 0 : unreached});
  }
}

void FarRoute::measure(const World& known_world) {
  const int reach = inputs_->reach;
  using Entry = std::pair<double, Hex>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
  frontier.emplace(0, inputs_->goal);
  const int farthest = reach * static_cast<int>(crossing_ticks.size());
  while (!frontier.empty()) {
    const Entry entry = frontier.top();
    const Hex hex = entry.second;
    frontier.pop();
    if (const Waypoint* known = find(hex); known != nullptr && known->ticks < entry.first) continue;
    const auto offer = [&](Waypoint& other, double ticks) {
      if (entry.first + ticks >= other.ticks) return;
      other = {other.hex, entry.first + ticks, hex};
      frontier.emplace(other.ticks, other.hex);
    };
    auto other = std::ranges::lower_bound(waypoints_, Hex{hex.column - farthest, hex.row}, {}, &Waypoint::hex);
    for (; other != waypoints_.end() && other->hex.column <= hex.column + farthest; ++other) {
      if (other->ticks <= entry.first + 1) continue;
      if (const int hexes = distance(hex, other->hex); hexes <= farthest)
        offer(*other, crossing_ticks[static_cast<std::size_t>((hexes - 1) / reach)]);
    }
    for (const Link& link : known_world.charted_links(hex)) {
      if (const Waypoint* end = find(link.to))
        offer(waypoints_[static_cast<std::size_t>(end - waypoints_.data())], wan_link_ticks);
    }
  }
}

const FarRoute::Waypoint* FarRoute::find(Hex hex) const {
  const auto found = std::ranges::lower_bound(waypoints_, hex, {}, &Waypoint::hex);
  return found != waypoints_.end() && found->hex == hex ? &*found : nullptr;
}

double FarRoute::ticks_from(Hex hex) const {
  const Waypoint* known = find(hex);
  if (known != nullptr && known->ticks < unreached) return known->ticks;
  // The guess is on the high side, so that a measured port seems nearer than one beside it that is not.
  return 2.0 * distance(hex, inputs_->goal) / inputs_->reach;
}

std::optional<Hex> FarRoute::next_port_from(Hex hex) const {
  const Waypoint* known = find(hex);
  return known != nullptr ? known->next : std::nullopt;
}

}  // namespace starlane::star_trader::advice
