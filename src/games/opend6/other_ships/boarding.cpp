#include <algorithm>

#include "games/opend6/book/constants.hpp"
#include "games/opend6/movement/movement.hpp"
#include "games/opend6/other_ships/other_ships.hpp"

namespace starlane::opend6 {
namespace {

bool fly_shuttle_across(RuleContext& context) {
  Task task{"Docking the shuttle"};
  task.at(boarding_constants().shuttle);
  add_conditions(task, context);
  if (attempt(context, task).succeeded()) return true;
  context.referee.tell(Voice::bad, "shuttle_missed", "The shuttle misses the bay, and must come round again.");
  return false;
}

bool mate_airlocks(RuleContext& context) {
  const BoardingConstants& constants = boarding_constants();
  const int tube = context.orders.tube;
  Task task = manoeuvre_task("Mating airlocks", context.ship);
  task.at(constants.airlock);
  task.add(formatted("{}-metre tube", tube), std::max((tube / constants.tube_metres) - 1, 0));
  if (!fly_manoeuvre(context, task)) return false;
  context.ship.link = Link::airlock;
  context.referee.tell(Voice::good, "mated", "The airlocks seal, and stay so until both ships let go.");
  return true;
}

bool cross_in_suits(RuleContext& context) {
  const BoardingConstants& constants = boarding_constants();
  Link& link = context.ship.link;
  if (link == Link::none && !context.orders.untethered) {
    link = Link::tether;
    context.referee.tell("tethered", "A tether is anchored between the ships.");
  }
  context.referee.ruling("crossing open space is a moderate task");
  Task task{"Crossing", Skill::zero_g};
  task.at(constants.crossing);
  const bool on_the_line = !context.orders.untethered;
  if (on_the_line) task.add("tether", constants.tethered);
  if (on_the_line && link == Link::slack_tether) task.add("slack in the tether", constants.slack_tether);
  if (attempt(context, task).succeeded()) return true;
  context.referee.tell(
      Voice::bad, "crossing_failed", "{}",
      on_the_line ? "The boarders are left hanging on the line." : "The boarders drift wide of the hull.");
  return false;
}

bool force_entry(RuleContext& context) {
  if (context.ship.link == Link::none && !mate_airlocks(context)) return false;
  const Entry entry = context.orders.entry;
  const EntryRow& row = boarding_constants().entries[entry];
  context.referee.ruling("each way of forcing an entry has its own skill and difficulty");
  if (passes(context, formatted("Forced entry ({})", id_of(entry)), row.skill, row.difficulty)) return true;
  context.referee.tell(Voice::bad, "entry_failed", "The way in stays shut.");
  return false;
}

bool get_aboard(RuleContext& context) {
  switch (context.orders.boarding) {
    case Boarding::shuttle: return fly_shuttle_across(context);
    case Boarding::airlock: return mate_airlocks(context);
    case Boarding::eva: return cross_in_suits(context);
    case Boarding::forced: return force_entry(context);
  }
  return false;
}

}  // namespace

Refusal forbids_boarding(const Plan& plan) {
  const Ship& ship = plan.state.ship;
  const Boarding way = plan.orders.boarding;
  if (plan.orders.tube > 0 && (way == Boarding::shuttle || way == Boarding::eva)) {
    throw BadInput("a boarding tube counts only when airlocks are mated");
  }
  if (plan.orders.untethered && way != Boarding::eva) throw BadInput("only 'eva' can be untethered");
  if (ship.in_port()) return "the ship is in port, where people can walk across";
  if (const auto& chase = plan.state.chase; chase && std::ranges::count(chase->ships, 0.0, &OtherShip::range) == 0)
    return "no ship of the chase is alongside; close the range to 0, or use 'end-chase'";
  if (ship.link == Link::airlock && (way == Boarding::airlock || way == Boarding::eva)) {
    return "the airlocks are mated already";
  }
  const bool mates = way == Boarding::airlock || (way == Boarding::forced && ship.link == Link::none);
  if (mates && ship.damaged(Part::airlock)) return "the airlock is wrecked; cross by 'board eva', or refit in port";
  return forbids_flying(ship);
}

void board(RuleContext& context) {
  fly_a_round(context);
  bool& aboard = context.ship.party_aboard;
  if (aboard) {
    // The ships may still be joined, which is a matter for the pilot and not for the party.
    if (context.orders.boarding == Boarding::airlock) mate_airlocks(context);
    context.referee.tell("already_aboard", "The boarding party is aboard already; 'release party' brings it back.");
  } else if (get_aboard(context)) {
    aboard = true;
    context.referee.tell(Voice::good, "boarded", "The boarding party is aboard.");
  }
  context.answer("result", aboard ? "aboard" : "failed");
  context.note("link", context.ship.link);
}

Refusal forbids_release(const Plan& plan) {
  const Ship& ship = plan.state.ship;
  switch (plan.orders.tie) {
    case Tie::link: return ship.link == Link::none ? "the ship is not joined to another" : "";
    case Tie::party: return ship.party_aboard ? "" : "no boarding party is on another ship";
    case Tie::tow: return ship.tow == Tow::none ? "there is nothing in tow" : "";
    case Tie::formation: return ship.formation ? "" : "the ship is not in formation";
  }
  return {};
}

void release(RuleContext& context) {
  Ship& ship = context.ship;
  switch (context.orders.tie) {
    case Tie::party:
      ship.party_aboard = false;
      context.referee.tell("released", "The boarding party comes back.");
      return;
    case Tie::link:
      ship.link = Link::none;
      ship.party_aboard = false;
      break;
    case Tie::formation: ship.formation.reset(); break;
    case Tie::tow:
      ship.tow = Tow::none;
      ship.tow_size = 0;
      break;
  }
  context.referee.tell("released", "The ship is free of the {}.", id_of(context.orders.tie));
}

}  // namespace starlane::opend6
