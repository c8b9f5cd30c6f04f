#include <algorithm>

#include "games/opend6/book/constants.hpp"
#include "games/opend6/chase/chase.hpp"
#include "games/opend6/gazetteer/gazetteer.hpp"
#include "games/opend6/movement/movement.hpp"
#include "games/opend6/navigation/navigation.hpp"
#include "games/opend6/sensors/sensors.hpp"

namespace starlane::opend6 {
namespace {

/// The trail is only for drawing, so its oldest entries are dropped.
constexpr std::size_t longest_trail = 200;

Refusal forbids_heading_for(const State& state, const Destination& goal) {
  if (!state.adrift()) return goal.id == state.location ? formatted("the ship is at {} already", goal.world.name) : "";
  if (goal.id == state.voyage->to || goal.id == state.voyage->from) return {};
  return formatted("from deep space the ship can only go on to {} or back to {}", state.name_of(state.voyage->to),
                   state.name_of(state.voyage->from));
}

/// Step 1 of the checklist: returns the voyage that would begin, and how hard its course is to calculate.
std::pair<Voyage, Course> verify_trip(RuleContext& context, const Destination& goal) {
  const State& state = context.state;
  if (state.adrift()) {
    Voyage voyage = *state.voyage;
    if (goal.id != voyage.to) voyage = {voyage.to, voyage.from, voyage.ahead, voyage.behind};
    context.referee.tell("base_time", "From here the base time is {}.", to_string(voyage.ahead));
    return {voyage, Course::lost};
  }
  const Passage passage = passage_to(context, goal);
  Course course = goal.world.visits > 0 || goal.world.studied ? Course::uncertain : Course::first_time;
  if (passage.well_known) course = Course::well_travelled;
  return {{.from = state.location, .to = goal.id, .ahead = passage.base}, course};
}

/// Picks a system near the intended one, or makes a new one if there is no map.
WorldId wrong_destination(RuleContext& context, const Voyage& voyage) {
  State& state = context.state;
  const Region* region = context.setting.region.get();
  const World meant = state.log.at(voyage.to);
  std::vector<Destination> near;
  if (region != nullptr && meant.hex) near = neighbours_on_map(state, *region, *meant.hex);
  std::erase_if(near, [&](const Destination& other) { return other.id == voyage.from; });
  const Destination instead = near.empty() ? rumoured_world(state, meant, Reach::same_sector, context.referee)
                                           : context.referee.pick_from(near);
  enter_in_log(state, instead);
  return instead.id;
}

void engage_drive(RuleContext& context, Voyage voyage, Duration trip) {
  State& state = context.state;
  voyage.engaged = state.clock;
  voyage.arrives = date_after(state.clock, trip);
  state.voyage = voyage;
  context.ship.position = Position::transition_point;
  context.ship.formation.reset();
  leave_hiding(context.ship);
  leave_the_scene(context);
}

}  // namespace

Refusal forbids_plotting(const Plan& plan) {
  const Destination goal = ordered_world(plan);
  if (plan.state.plotted == goal.id) return "that course is ready";
  return forbids_heading_for(plan.state, goal);
}

void plot_course(RuleContext& context) {
  const Destination goal = ordered_world(context);
  const Course course = verify_trip(context, goal).second;
  calculate_course(context, context.orders.course.value_or(course));
  context.state.plotted = goal.id;
  context.referee.tell(Voice::good, "plotted", "The coordinates for {} are ready.", goal.world.name);
}

Refusal forbids_jump(const Plan& plan) {
  const Ship& ship = plan.state.ship;
  const Destination goal = ordered_world(plan);
  for (const Refusal& refusal :
       {forbids_heading_for(plan.state, goal), forbids_flying_off(ship), forbids_drive(plan)}) {
    if (!refusal.empty()) return refusal;
  }
  return ship.in_port() ? "the drive cannot be engaged in port; 'fly transition-point' first" : "";
}

void begin_jump(RuleContext& context) {
  State& state = context.state;
  const Destination goal = ordered_world(context);
  auto [voyage, course] = verify_trip(context, goal);
  const Duration trip = trip_time(context, voyage.ahead);
  if (std::exchange(state.plotted, std::nullopt) == goal.id) course = Course::precalculated;
  calculate_course(context, context.orders.course.value_or(course));

  const Jump jump = roll_navigation(context, trip);
  if (jump.result == JumpResult::refused) return;
  if (jump.result == JumpResult::wrong_destination) voyage.to = wrong_destination(context, voyage);
  engage_drive(context, voyage, *jump.trip);
  if (jump.result == JumpResult::cut_out) {
    drop_out_of_jump(context);
  } else {
    context.referee.tell("departed", "The ship jumps, and will reach {} in {}.", state.name_of(voyage.to),
                         to_string(*jump.trip));
  }
}

void drop_out_of_jump(RuleContext& context) {
  State& state = context.state;
  Voyage& voyage = *state.voyage;
  context.referee.ruling("the drive cuts out halfway through what is left of the jump");
  context.pass(state.time_to_go().percent(navigation_constants().cut_out_percent));
  const double whole = (*voyage.arrives - voyage.engaged).in(TimeUnit::seconds);
  const double gone = (state.clock - voyage.engaged).in(TimeUnit::seconds);
  const Duration flown = voyage.ahead.scaled(whole > 0 ? gone / whole : 0);
  voyage.ahead = voyage.ahead - flown;
  voyage.behind = voyage.behind + flown;
  voyage.arrives.reset();
  context.referee.tell(Voice::bad, "adrift", "{}: the ship is adrift between {} and {}.", date_of(state.clock),
                       state.name_of(voyage.from), state.name_of(voyage.to));
}

void arrive(RuleContext& context) {
  State& state = context.state;
  context.pass(state.time_to_go());
  state.location = state.voyage->to;
  state.voyage.reset();
  state.trail.push_back(state.location);
  if (state.trail.size() > longest_trail) state.trail.erase(state.trail.begin());
  World& here = state.log.at(state.location);
  context.referee.tell(Voice::good, "arrived", "{}: the ship comes out of the jump at {}.", date_of(state.clock),
                       here.name);
  here.visits = std::min(here.visits + 1, largest_value);
  if (here.visits == 1) hear_of_systems(state, context.setting.region.get(), context.referee);
}

void let_time_pass(RuleContext& context) {
  const Duration began = context.state.clock;
  context.pass(hours(context.orders.hours.value_or(24)));
  context.referee.tell("waited", "The crew waits for {}.", to_string(context.state.clock - began));
}

Refusal forbids_ambush(const Plan& plan) {
  const State& state = plan.state;
  if (plan.orders.ambush != Ambush::in_system) return state.in_jump() ? "" : "that can happen only during a jump";
  if (state.in_jump()) return "the ship is in a jump";
  return state.ship.in_port() ? "the ship is safe in port" : "";
}

}  // namespace starlane::opend6
