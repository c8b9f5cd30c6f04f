#include <algorithm>

#include "games/star_trader/port/docking.hpp"
#include "games/star_trader/story/scenes.hpp"
#include "games/star_trader/transit/travel.hpp"

namespace starlane::star_trader {

Verdict check(const Trader& trader, const World& /*world*/, const CallForTow& /*call*/) {
  if (trader.visit || (!trader.lost && trader.ship.jumps_available() > 0))
    return forbidden("Oddspace Complications", "a tow comes only for a ship that is lost, or adrift with no fuel");
  return {};
}

void carry_out(Trader& trader, const World& /*world*/, const CallForTow& /*call*/, Referee& referee) {
  referee.ruling("lost or out of fuel, each tick a d6 of 5 or more brings a tow");
  referee.tell("called", "You call for help, and wait.");
  trader.agenda = {Task::tick, Task::distress_call};
}

void listen_for_a_tow(Trader& trader, const World& world, Referee& referee) {
  if (referee.roll(6, "a tow") < constants().at_least.tow) {
    referee.tell("no_tow", "Tick {}: nobody answers.", trader.tick);
    trader.agenda = {Task::tick, Task::distress_call};
    return;
  }
  const Credits fee = std::min(constants().fees.tow, trader.credits);
  move_to(trader, nearest_dockable_port(trader, world));
  trader.lost = false;
  if (trader.course && trader.course->to == trader.location) trader.course.reset();
  narrate(trader, referee, tell_tow);
  trader.transact(-fee, referee, "towed", "A tug tows you to {}, for {}.", name_at(trader, world, trader.location),
                  fee);
  trader.agenda = {Task::arrival, Task::missions, Task::port_procedure};
}

}  // namespace starlane::star_trader
