#include <algorithm>

#include "engine/known_systems.hpp"
#include "games/opend6/book/constants.hpp"
#include "games/opend6/chase/chase.hpp"
#include "games/opend6/drive_systems/drive_systems.hpp"
#include "games/opend6/gazetteer/gazetteer.hpp"
#include "games/opend6/movement/movement.hpp"
#include "games/opend6/other_ships/other_ships.hpp"
#include "games/opend6/sensors/sensors.hpp"

namespace starlane::opend6 {
namespace {

std::string_view place_name(Position position) {
  constexpr EnumMap<Position, std::string_view> names{
      {"orbit", "the dock", "the surface", "the transition point", "a moon", "a nearby planet", "the outer limits"}};
  return names[position];
}

/// The book's times are all from orbit, and a dock counts as orbit.
Duration leg_from_orbit(Position position, Referee& referee) {
  const auto& chart = flight_constants().from_orbit;
  const auto row = chart.find(position);
  if (row == chart.end()) return {};
  if (position == Position::outer_limits) referee.ruling("the outer limits are 2D × 4 hours out, and at least 10");
  return row->second.roll(referee, formatted("the flight time ({})", id_as_words(position)));
}

Way way_on_the_map(const RuleContext& context) {
  const Region& region = *context.setting.region;
  const World from = world_on_map(region, find_known_system(region, context.orders.from));
  const World to = world_on_map(region, find_known_system(region, context.orders.to));
  if (from.hex == to.hex) throw BadInput(formatted("{} is both ends of the journey", from.name));
  context.referee.tell("journey", "{} to {}.", from.name, to.name);
  return way_between(from, to, &region);
}

void tell_jump_energy(RuleContext& context, double rating) {
  const double share = jump_energy_share(context.ship, rating);
  context.note("energy_percent", decimal_node(share * 100));
  const int standard = context.ship.energy.jump;
  if (standard > 0) context.note("energy", decimal_node(share * standard));
  if (share == 1) return;
  const std::string units = standard > 0 ? formatted(": {} units", rounded(share * standard)) : "";
  context.referee.tell("energy", "The drive draws {}% of its usual energy{}.", rounded(share * 100), units);
}

}  // namespace

Duration roll_base_time(const Way& way, std::optional<double> given_days, Referee& referee) {
  const FlightConstants& constants = flight_constants();
  const ChartTime& row = constants.between_stars[way.reach];
  Duration time = given_days ? days(*given_days) : row.roll(referee, "the base flight time");
  Words steps{given_days ? to_string(time) : formatted("{} ({})", to_string(time), id_as_words(way.reach))};
  if (way.well_known) {
    time = time.percent(constants.well_known_percent);
    steps.emplace_back("halved for a well-known route");
  }
  if (way.hazardous) {
    if (way.well_known) referee.ruling("a well-known route is halved before its hazards are added");
    const ChartTime hazards{{.dice = constants.hazardous_dice}, row.unit};
    const Duration detour = hazards.roll(referee, "the hazardous route");
    time = time + detour;
    steps.push_back(formatted("plus {} for hazards", to_string(detour)));
  }
  const std::string sum = steps.size() > 1 ? formatted(", which makes {}", to_string(time)) : "";
  referee.tell("base_time", "Base time: {}{}.", joined(steps, ", "), sum);
  return time;
}

bool names_a_jump(const Orders& orders) { return orders.reach || orders.base_days || !orders.to.empty(); }

Way ordered_way(RuleContext& context) {
  const Orders& orders = context.orders;
  Way way = orders.to.empty() ? Way{orders.reach.value_or(Reach::same_sector)} : way_on_the_map(context);
  way.well_known = way.well_known || orders.well_known;
  way.hazardous = way.hazardous || orders.hazardous;
  return way;
}

Duration ordered_base_time(RuleContext& context, const Way& way) {
  const Duration base = roll_base_time(way, context.orders.base_days, context.referee);
  if (!context.orders.base_days) context.note("reach", way.reach);
  context.note("well_known", way.well_known);
  context.note("hazardous", way.hazardous);
  context.note("base_days", base.to_node());
  return base;
}

Duration trip_time(RuleContext& context, Duration base) {
  const double wanted = context.orders.at_rating.value_or(context.ship.rating);
  const double rating = std::min(wanted, best_rating(context.ship));
  if (rating < wanted) {
    context.referee.tell(Voice::bad, "underpowered", "The plant can feed a rating of only {}.", rounded(rating));
  }
  const Duration trip = base.scaled(1 / rating);
  context.referee.tell("flight_time", "At drive rating {} the jump takes {}.", rounded(rating), to_string(trip));
  context.note("rating", decimal_node(rating));
  tell_jump_energy(context, rating);
  return trip;
}

Refusal forbids_drive(const Plan& plan) {
  const Ship& ship = plan.state.ship;
  if (plan.orders.at_rating.value_or(0) > ship.rating) {
    return formatted("a drive rated {} cannot fly at {}", decimal(ship.rating), decimal(*plan.orders.at_rating));
  }
  if (ship.damaged(Part::interstellar_drive)) return "the interstellar drive is off line until it is repaired";
  if (best_rating(ship) < least_rating) return "the power plant has nothing left for the interstellar drive";
  if (ship.tow == Tow::in_system) return "a ship on grapples cannot come along; release it, or tow it interstellar";
  return forbids_tow_size(ship.tow, ship.tow_size);
}

void check_one_journey(const Plan& plan) {
  const Orders& orders = plan.orders;
  if (orders.from.empty() != orders.to.empty()) throw BadInput("--from and --to go together");
  if (!orders.to.empty() && !plan.setting.region)
    throw BadInput("--from and --to need a sector; give one with -s FILE");
  const bool charted = orders.reach || orders.position;
  if (int{charted} + int{orders.base_days.has_value()} + int{!orders.to.empty()} > 1) {
    throw BadInput("give just one of a destination, --base-days, or --from and --to");
  }
}

Refusal forbids_flight(const Plan& plan) {
  const Orders& orders = plan.orders;
  check_one_journey(plan);
  if (!orders.position && !names_a_jump(orders)) {
    throw BadInput("name a destination such as 'moon' or 'same-sector', or give --base-days, or --from and --to");
  }
  const bool uses_drive = orders.well_known || orders.hazardous || orders.at_rating || plan.state.ship.rating != 1;
  if (orders.position && uses_drive) throw BadInput("routes and drive ratings count only between stars");
  return forbids_drive(plan);
}

void flight(RuleContext& context) {
  if (context.orders.position) return transit(context);
  const Duration trip = trip_time(context, ordered_base_time(context, ordered_way(context)));
  context.answer("days", trip.to_node());
  context.note("time", to_string(trip));
}

Refusal forbids_transit(const Plan& plan) {
  if (plan.state.ship.position == *plan.orders.position) return "the ship is there already";
  return forbids_flying_off(plan.state.ship);
}

void transit(RuleContext& context) {
  Ship& ship = context.ship;
  const Position goal = *context.orders.position;
  const Duration inbound = leg_from_orbit(ship.position, context.referee);
  const Duration outbound = leg_from_orbit(goal, context.referee);
  Duration time = inbound + outbound;
  if (ship.is_towing()) {
    context.referee.ruling("a tow halves the ship's Move, so it doubles a flight in the system");
    time = time.scaled(100.0 / movement_constants().towing.move_percent);
  }
  context.referee.tell("transit", "From {} to {} takes {}.", place_name(ship.position), place_name(goal),
                       to_string(time));
  context.pass(time);
  leave_hiding(ship);
  leave_the_scene(context);
  ship.position = goal;
  ship.speed = goal == Position::surface ? Speed::full_stop : std::min(Speed::cruising, top_speed(ship));
  if (goal == Position::surface) meet_traffic_control(context);
  context.answer("days", time.to_node());
  context.note("minutes", decimal_node(time.in(TimeUnit::minutes)));
  context.note("time", to_string(time));
}

}  // namespace starlane::opend6
