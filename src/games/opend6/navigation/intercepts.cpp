#include "games/opend6/navigation/intercepts.hpp"

#include "games/opend6/book/figures.hpp"
#include "games/opend6/damage/repairs.hpp"
#include "games/opend6/movement/speeds.hpp"
#include "games/opend6/navigation/checklist.hpp"
#include "games/opend6/navigation/voyage.hpp"
#include "games/opend6/sensors/scans.hpp"

namespace starlane::opend6 {
namespace {

DieCode raiders_dice(const Bridge& bridge) { return bridge.orders.enemy.value_or(DieCode{4, 0}); }

void drop_among_raiders(Bridge& bridge) {
  cut_out_drive(bridge);
  if (bridge.state.in_jump()) drop_out_of_jump(bridge);
}

bool force_disengage(Bridge& bridge) {
  bridge.referee.tell(Voice::bad, "obstacle_ahead", "The raiders have put an obstacle across the course.");
  drop_among_raiders(bridge);
  bridge.referee.ruling("a difficult piloting roll spares the ship the damage of a forced stop");
  Task task{"Riding it out", Skill::piloting, manoeuvring_dice(bridge.ship)};
  if (!attempt_piloting(bridge, task.at(sensor_figures().ride_out_disengage)).succeeded()) damage_some_part(bridge);
  return true;
}

bool notices_watchers(Bridge& bridge) {
  const bool noticed =
      attempt(bridge, {.title = "Noticing the watchers", .skill = Skill::search, .opponent = raiders_dice(bridge)})
          .succeeded();
  if (noticed) bridge.referee.tell(Voice::good, "watchers_noticed", "The crew saw the watchers, and search the ship.");
  return noticed;
}

bool sabotage(Bridge& bridge) {
  bridge.referee.ruling("a crew that notices the watchers inspects the ship, which is a moderate repair roll");
  if (bridge.orders.inspect || notices_watchers(bridge)) {
    Task task{"Inspection", Skill::repair};
    if (attempt(bridge, task.at(sensor_figures().find_sabotage)).succeeded()) {
      bridge.referee.tell(Voice::good, "sabotage_found", "They find the saboteur's rig, and pull it out.");
      return false;
    }
  }
  bridge.referee.tell(Voice::bad, "sabotaged", "A saboteur's rig goes off where the raiders wait.");
  drop_among_raiders(bridge);
  return true;
}

bool chase_in_system(Bridge& bridge) {
  bridge.referee.ruling("the raiders must find the ship with a full scan, and then outfly its pilot");
  Task search = scan_task(Scan::full, target_of(bridge.ship));
  search.title = "The raiders' scan";
  search.outsider = raiders_dice(bridge);
  if (!attempt(bridge, search).succeeded()) {
    bridge.referee.tell(Voice::good, "unseen", "The raiders never find the ship.");
    return false;
  }
  if (!forbids_flying_off(bridge.ship).empty()) return true;
  Task escape{"Escape", Skill::piloting, manoeuvring_dice(bridge.ship)};
  add_speed(escape, bridge.ship.speed);
  add_manoeuvre_modifiers(escape, bridge);
  escape.opponent = raiders_dice(bridge);
  if (!attempt_piloting(bridge, escape).succeeded()) return true;
  bridge.referee.tell(Voice::good, "escaped", "The ship slips the fast attackers before the big ones are in range.");
  return false;
}

bool is_caught(Bridge& bridge) {
  switch (bridge.orders.ambush) {
    case Ambush::disengage: return force_disengage(bridge);
    case Ambush::sabotage: return sabotage(bridge);
    case Ambush::in_system: return chase_in_system(bridge);
  }
  return false;
}

}  // namespace

void intercept(Bridge& bridge) {
  const bool caught = is_caught(bridge);
  if (caught) bridge.referee.tell(Voice::bad, "caught", "The raiders close in to disable the ship and board it.");
  bridge.answer("result", caught ? "caught" : "escaped");
}

}  // namespace starlane::opend6
