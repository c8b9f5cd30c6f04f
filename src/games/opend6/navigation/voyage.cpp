#include "games/opend6/navigation/voyage.hpp"

#include <algorithm>

#include "games/opend6/book/figures.hpp"
#include "games/opend6/gazetteer/gazetteer.hpp"
#include "games/opend6/movement/speeds.hpp"
#include "games/opend6/navigation/checklist.hpp"
#include "games/opend6/sensors/countermeasures.hpp"

namespace starlane::opend6 {
namespace {

/// The trail is only for drawing, so the oldest of it may go.
constexpr std::size_t longest_trail = 200;

Refusal forbids_heading_for(const State& state, const Destination& goal) {
  if (!state.adrift()) return goal.id == state.location ? formatted("the ship is at {} already", goal.world.name) : "";
  if (goal.id == state.voyage->to || goal.id == state.voyage->from) return {};
  return formatted("from deep space the ship can only go on to {} or back to {}", state.name_of(state.voyage->to),
                   state.name_of(state.voyage->from));
}

/// Step 1: the journey as it will stand when the drive is engaged, and the row of the calculation chart.
std::pair<Voyage, Course> verify_trip(Bridge& bridge, const Destination& goal) {
  const State& state = bridge.state;
  if (state.adrift()) {
    Voyage voyage = *state.voyage;
    if (goal.id != voyage.to) voyage = {voyage.to, voyage.from, voyage.ahead, voyage.behind};
    bridge.referee.tell("base_time", "From here the base time is {}.", to_string(voyage.ahead));
    return {voyage, Course::lost};
  }
  const Passage passage = passage_to(bridge, goal);
  Course course = goal.world.visits > 0 || goal.world.studied ? Course::uncertain : Course::first_time;
  if (passage.well_known) course = Course::well_travelled;
  return {{.from = state.location, .to = goal.id, .ahead = passage.base}, course};
}

/// One of the systems nearest the one that was meant; off the map, one that nobody had heard of.
WorldId wrong_destination(Bridge& bridge, const Voyage& voyage) {
  State& state = bridge.state;
  const Region* region = bridge.setting.region.get();
  const World meant = state.log.at(voyage.to);
  std::vector<Destination> near;
  if (region != nullptr && meant.hex) near = neighbours_on_map(state, *region, *meant.hex);
  std::erase_if(near, [&](const Destination& other) { return other.id == voyage.from; });
  const Destination instead =
      near.empty() ? rumoured_world(state, meant, Reach::same_sector, bridge.referee) : bridge.referee.pick_from(near);
  enter_in_log(state, instead);
  return instead.id;
}

void engage_drive(Bridge& bridge, Voyage voyage, Duration trip) {
  State& state = bridge.state;
  voyage.engaged = state.clock;
  voyage.arrives = date_after(state.clock, trip);
  state.voyage = voyage;
  bridge.ship.position = Position::transition_point;
  bridge.ship.formation.reset();
  leave_hiding(bridge.ship);
}

}  // namespace

Refusal forbids_plotting(const Plan& plan) {
  const Destination goal = find_world(plan.state, plan.setting.region.get(), plan.orders.to);
  if (plan.state.plotted == goal.id) return "that course is ready";
  return forbids_heading_for(plan.state, goal);
}

void plot_course(Bridge& bridge) {
  const Destination goal = find_world(bridge.state, bridge.setting.region.get(), bridge.orders.to);
  const Course course = verify_trip(bridge, goal).second;
  calculate_course(bridge, bridge.orders.course.value_or(course));
  bridge.state.plotted = goal.id;
  bridge.referee.tell(Voice::good, "plotted", "The coordinates for {} are ready.", goal.world.name);
}

Refusal forbids_jump(const Plan& plan) {
  const Ship& ship = plan.state.ship;
  const Destination goal = find_world(plan.state, plan.setting.region.get(), plan.orders.to);
  for (const Refusal& refusal :
       {forbids_heading_for(plan.state, goal), forbids_flying_off(ship), forbids_drive(plan)}) {
    if (!refusal.empty()) return refusal;
  }
  return ship.in_port() ? "the drive cannot be engaged in port; 'fly transition-point' first" : "";
}

void begin_jump(Bridge& bridge) {
  State& state = bridge.state;
  const Destination goal = find_world(state, bridge.setting.region.get(), bridge.orders.to);
  auto [voyage, course] = verify_trip(bridge, goal);
  const Duration trip = trip_time(bridge, voyage.ahead);
  if (std::exchange(state.plotted, std::nullopt) == goal.id) course = Course::precalculated;
  calculate_course(bridge, bridge.orders.course.value_or(course));

  const Jump jump = roll_navigation(bridge, trip);
  if (jump.result == JumpResult::refused) return;
  if (jump.result == JumpResult::wrong_destination) voyage.to = wrong_destination(bridge, voyage);
  engage_drive(bridge, voyage, *jump.trip);
  if (jump.result == JumpResult::cut_out) {
    drop_out_of_jump(bridge);
  } else {
    bridge.referee.tell("departed", "The ship jumps, and will reach {} in {}.", state.name_of(voyage.to),
                        to_string(*jump.trip));
  }
}

void drop_out_of_jump(Bridge& bridge) {
  State& state = bridge.state;
  Voyage& voyage = *state.voyage;
  bridge.referee.ruling("the drive cuts out halfway through what is left of the jump");
  bridge.pass(state.time_to_go().percent(navigation_figures().cut_out_percent));
  const double whole = (*voyage.arrives - voyage.engaged).in(TimeUnit::seconds);
  const double gone = (state.clock - voyage.engaged).in(TimeUnit::seconds);
  const Duration flown = voyage.ahead.scaled(whole > 0 ? gone / whole : 0);
  voyage.ahead = voyage.ahead - flown;
  voyage.behind = voyage.behind + flown;
  voyage.arrives.reset();
  bridge.referee.tell(Voice::bad, "adrift", "{}: the ship is adrift between {} and {}.", date_of(state.clock),
                      state.name_of(voyage.from), state.name_of(voyage.to));
}

void arrive(Bridge& bridge) {
  State& state = bridge.state;
  bridge.pass(state.time_to_go());
  state.location = state.voyage->to;
  state.voyage.reset();
  state.trail.push_back(state.location);
  if (state.trail.size() > longest_trail) state.trail.erase(state.trail.begin());
  World& here = state.log.at(state.location);
  bridge.referee.tell(Voice::good, "arrived", "{}: the ship comes out of the jump at {}.", date_of(state.clock),
                      here.name);
  here.visits = std::min(here.visits + 1, largest_figure);
  if (here.visits == 1) hear_of_systems(state, bridge.setting.region.get(), bridge.referee);
}

void let_time_pass(Bridge& bridge) {
  const Duration began = bridge.state.clock;
  bridge.pass(hours(bridge.orders.hours.value_or(24)));
  bridge.referee.tell("waited", "The crew waits for {}.", to_string(bridge.state.clock - began));
}

Refusal forbids_ambush(const Plan& plan) {
  const State& state = plan.state;
  if (plan.orders.ambush != Ambush::in_system) return state.in_jump() ? "" : "that befalls a ship only during a jump";
  if (state.in_jump()) return "the ship is in a jump";
  return state.ship.in_port() ? "the ship is safe in port" : "";
}

}  // namespace starlane::opend6
