#include "games/opend6/other_ships/boarding.hpp"

#include <algorithm>

#include "games/opend6/book/figures.hpp"
#include "games/opend6/movement/speeds.hpp"

namespace starlane::opend6 {
namespace {

bool fly_shuttle_across(Bridge& bridge) {
  Task task{"Docking the shuttle"};
  task.at(boarding_figures().shuttle);
  add_conditions(task, bridge);
  if (attempt(bridge, task).succeeded()) return true;
  bridge.referee.tell(Voice::bad, "shuttle_missed", "The shuttle misses the bay, and must come round again.");
  return false;
}

bool mate_airlocks(Bridge& bridge) {
  const BoardingFigures& figures = boarding_figures();
  const int tube = bridge.orders.tube;
  Task task{"Mating airlocks", Skill::piloting, manoeuvring_dice(bridge.ship)};
  task.at(figures.airlock);
  task.add(formatted("{}-metre tube", tube), std::max((tube / figures.tube_metres) - 1, 0));
  add_manoeuvre_modifiers(task, bridge);
  if (!attempt_piloting(bridge, task).succeeded()) {
    lose_control(bridge);
    return false;
  }
  bridge.ship.link = Link::airlock;
  bridge.referee.tell(Voice::good, "mated", "The airlocks seal, and stay so until both ships let go.");
  return true;
}

bool cross_in_suits(Bridge& bridge) {
  const BoardingFigures& figures = boarding_figures();
  Link& link = bridge.ship.link;
  if (link == Link::none && !bridge.orders.untethered) {
    link = Link::tether;
    bridge.referee.tell("tethered", "A tether is anchored between the ships.");
  }
  bridge.referee.ruling("crossing open space is a moderate task");
  Task task{"Crossing", Skill::zero_g};
  task.at(figures.crossing);
  const bool on_the_line = !bridge.orders.untethered;
  if (on_the_line) task.add("tether", figures.tethered);
  if (on_the_line && link == Link::slack_tether) task.add("slack in the tether", figures.slack_tether);
  if (attempt(bridge, task).succeeded()) return true;
  bridge.referee.tell(
      Voice::bad, "crossing_failed", "{}",
      on_the_line ? "The boarders are left hanging on the line." : "The boarders drift wide of the hull.");
  return false;
}

bool force_entry(Bridge& bridge) {
  if (bridge.ship.link == Link::none && !mate_airlocks(bridge)) return false;
  const Entry entry = bridge.orders.entry;
  const EntryRow& row = boarding_figures().entries[entry];
  bridge.referee.ruling("each way of forcing an entry has its own skill and difficulty");
  Task task{formatted("Forced entry ({})", id_of(entry)), row.skill};
  if (attempt(bridge, task.at(row.difficulty)).succeeded()) return true;
  bridge.referee.tell(Voice::bad, "entry_failed", "The way in stays shut.");
  return false;
}

bool get_aboard(Bridge& bridge) {
  switch (bridge.orders.boarding) {
    case Boarding::shuttle: return fly_shuttle_across(bridge);
    case Boarding::airlock: return mate_airlocks(bridge);
    case Boarding::eva: return cross_in_suits(bridge);
    case Boarding::forced: return force_entry(bridge);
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
  if (ship.link == Link::airlock && (way == Boarding::airlock || way == Boarding::eva)) {
    return "the airlocks are mated already";
  }
  const bool mates = way == Boarding::airlock || (way == Boarding::forced && ship.link == Link::none);
  if (mates && ship.damaged(Part::airlock)) return "the airlock is wrecked; cross by 'board eva', or refit in port";
  return forbids_flying(ship);
}

void board(Bridge& bridge) {
  fly_a_round(bridge);
  const bool aboard = get_aboard(bridge);
  if (aboard) bridge.referee.tell(Voice::good, "boarded", "The boarding party is aboard.");
  bridge.answer("result", aboard ? "aboard" : "failed");
  bridge.note("link", bridge.ship.link);
}

Refusal forbids_release(const Plan& plan) {
  const Ship& ship = plan.state.ship;
  switch (plan.orders.tie) {
    case Tie::link: return ship.link == Link::none ? "the ship is not joined to another" : "";
    case Tie::tow: return ship.tow == Tow::none ? "there is nothing in tow" : "";
    case Tie::formation: return ship.formation ? "" : "the ship is not in formation";
  }
  return {};
}

void release(Bridge& bridge) {
  Ship& ship = bridge.ship;
  switch (bridge.orders.tie) {
    case Tie::link: ship.link = Link::none; break;
    case Tie::formation: ship.formation.reset(); break;
    case Tie::tow:
      ship.tow = Tow::none;
      ship.tow_size = 0;
      break;
  }
  bridge.referee.tell("released", "The ship is free of the {}.", id_of(bridge.orders.tie));
}

}  // namespace starlane::opend6
