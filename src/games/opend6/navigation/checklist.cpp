#include <algorithm>

#include "games/opend6/book/constants.hpp"
#include "games/opend6/damage/repairs.hpp"
#include "games/opend6/drive_systems/drive_systems.hpp"
#include "games/opend6/navigation/navigation.hpp"
#include "games/opend6/other_ships/other_ships.hpp"
#include "games/opend6/skills/check.hpp"

namespace starlane::opend6 {
namespace {

Task navigation_task(const RuleContext& context) {
  const NavigationConstants& constants = navigation_constants();
  const Orders& orders = context.orders;
  Task task{"Navigation", Skill::navigation};
  task.at(constants.difficulty);
  if (orders.no_computer || context.ship.damaged(Part::nav_computer)) task.add("no computer", constants.no_computer);
  if (orders.hasty) task.add("hasty", constants.hasty);
  task.add(counted(orders.extra_hours, "extra hour"), orders.extra_hours * constants.per_extra_hour);
  task.add(counted(orders.saved_hours, "hour") + " saved", orders.saved_hours * constants.per_saved_hour);
  task.add("obstacles", orders.obstacles);
  if (context.ship.tow == Tow::interstellar) task.add("towing", navigation_modifier_for_tow(context));
  return task;
}

JumpResult result_for(int result_points) {
  for (const auto& [result, least] : navigation_constants().results) {
    if (result_points >= least) return result;
  }
  return JumpResult::refused;
}

/// Reports the result, applies any damage, and returns the time that it adds to the trip.
Duration suffer_result(RuleContext& context, JumpResult result, int result_points) {
  const NavigationConstants& constants = navigation_constants();
  Referee& referee = context.referee;
  switch (result) {
    case JumpResult::time_saved: {
      const int saved = result_points / constants.points_per_hour_saved;
      referee.tell(Voice::good, "time_saved", "A neat course takes {} off the trip.", counted(saved, "hour"));
      return hours(-saved);
    }
    case JumpResult::uneventful: referee.tell(Voice::good, "uneventful", "The course is sound."); break;
    case JumpResult::mishap: {
      const Duration delay = constants.mishap_delay.roll(referee, "the hours lost to the mishap");
      referee.tell(Voice::bad, "mishap", "A surge in the drive adds {} to the trip.", to_string(delay));
      damage_some_part(context);
      return delay;
    }
    case JumpResult::wrong_destination:
      referee.tell(Voice::bad, "wrong_destination", "The course leads to a system, but not the one that was meant.");
      break;
    case JumpResult::cut_out:
      referee.tell(Voice::bad, "cut_out", "Something uncharted lies across the course.");
      cut_out_drive(context);
      break;
    case JumpResult::refused:
      referee.tell(Voice::bad, "refused", "The computer rejects the figures. They must be worked out afresh.");
      break;
  }
  return {};
}

}  // namespace

void calculate_course(RuleContext& context, Course course) {
  const NavigationConstants& constants = navigation_constants();
  Duration time = constants.calculation[course].roll(context.referee, "the calculation time");
  if (context.orders.hasty) time = time.percent(constants.hasty_time_percent);
  context.referee.tell("calculation", "Calculating the course ({}{}) takes {}.", id_of(course),
                       context.orders.hasty ? ", in haste" : "", to_string(time));
  context.pass(time);
  context.note("course", course);
  context.note("calculation_minutes", decimal_node(time.in(TimeUnit::minutes)));
}

Jump roll_navigation(RuleContext& context, std::optional<Duration> trip) {
  Task task = navigation_task(context);
  task.lesser_failure = -navigation_constants().results.at(JumpResult::cut_out);
  const int points = attempt(context, task).result_points();
  const JumpResult result = result_for(points);
  context.answer("result", result);
  const Duration from_result = suffer_result(context, result, points);
  if (result == JumpResult::refused) return {result, std::nullopt};

  const Duration change = from_result + hours(context.orders.extra_hours - context.orders.saved_hours);
  context.note("hours_added", decimal_node(change.in(TimeUnit::hours)));
  if (!trip) return {result, std::nullopt};
  const Duration shortest = std::min(*trip, navigation_constants().shortest_trip.fixed());
  if (*trip + change < shortest) context.referee.ruling("saved hours never bring a jump under one hour");
  return {result, std::max(*trip + change, shortest)};
}

void cut_out_drive(RuleContext& context) {
  context.referee.tell(Voice::bad, "drive_cut_out",
                       "The drive cuts out in deep space. It needs {} repair roll, and a new course takes {}.",
                       with_article(id_as_words(engineering_constants().repair)),
                       to_string(navigation_constants().calculation[Course::lost].fixed()));
  int& steps = context.ship.damage[Part::interstellar_drive];
  steps = std::max(steps, 1);
}

Refusal forbids_navigating(const Plan& plan) {
  check_one_journey(plan);
  return forbids_drive(plan);
}

void navigate(RuleContext& context) {
  const Way way = ordered_way(context);
  std::optional<Duration> trip;
  if (names_a_jump(context.orders)) trip = trip_time(context, ordered_base_time(context, way));
  calculate_course(context,
                   context.orders.course.value_or(way.well_known ? Course::well_travelled : Course::uncertain));

  const Jump jump = roll_navigation(context, trip);
  if (!jump.trip) return;
  Duration flown = *jump.trip;
  if (jump.result == JumpResult::cut_out) {
    context.referee.ruling("the drive cuts out halfway");
    flown = flown.percent(navigation_constants().cut_out_percent);
  }
  context.referee.tell("trip", "The ship is in the jump for {}.", to_string(flown));
  context.note("days", flown.to_node());
  context.note("time", to_string(flown));
}

bool roll_astrography(RuleContext& context, Renown renown) {
  const NavigationConstants& constants = navigation_constants();
  context.referee.ruling(
      "astrography runs from very easy, for a famous system, to very difficult, for an uncharted one");
  const Level level = constants.astrography[renown];
  Task task{"Astrography", Skill::astrography};
  task.add(formatted("{} system", id_of(renown)), check_constants().difficulties[level]);
  const bool placed = attempt(context, task).succeeded();
  context.pass(constants.astrography_time.fixed());
  if (placed) {
    context.referee.tell(Voice::good, "placed", "The navigator knows where it lies, how far, and the best way there.");
  } else {
    context.referee.tell(Voice::bad, "not_placed", "The charts give nothing useful.");
  }
  return placed;
}

void astrography(RuleContext& context) { roll_astrography(context, context.orders.renown.value_or(Renown::obscure)); }

}  // namespace starlane::opend6
