#include "games/opend6/actions/candidates.hpp"

#include "engine/move_list.hpp"
#include "games/opend6/actions/procedure.hpp"
#include "games/opend6/gazetteer/atlas.hpp"
#include "games/opend6/movement/speeds.hpp"

namespace starlane::opend6 {
namespace {

constexpr std::size_t jumps_on_the_short_menu = 4;

void offer_urgent_moves(MoveList& menu, const State& state) {
  const Ship& ship = state.ship;
  menu.offer({"stunt", "regain-control"}, "Fight for control of the ship");
  menu.offer({"stunt", "pull-out"}, "Come out of the retro skid");
  if (ship.uses(Countermeasure::silent)) menu.offer({"countermeasure", "none"}, "Power up again");
  menu.offer({"release", "link"}, "Cast off from the other ship");
  menu.offer({"arrive"}, "Let the rest of the jump pass");
  for (const Part part : every<Part>()) {
    if (!ship.damaged(part)) continue;
    menu.offer({"repair", std::string(id_of(part))}, "Try to repair the " + spoken(part));
    menu.offer({"refit", std::string(id_of(part))}, "Ask a yard to mend the " + spoken(part));
  }
  menu.offer({"downtime"}, "Spend a day of the jump on something");
  if (ship.tow == Tow::in_system) menu.offer({"release", "tow"}, "Let the tow go");
}

std::string jump_summary(const State& state, const Destination& goal) {
  const Passage* passage = passage_between(state, state.location, goal.id);
  const std::string length = passage != nullptr ? "about " + to_string(passage->base.scaled(1 / state.ship.rating))
                                                : spoken(reach_between(state.here(), goal.world));
  return formatted("Jump to {}: {}{}", goal.world.name, length, goal.world.hazardous ? ", hazardous" : "");
}

void offer_jumps(MoveList& menu, const State& state, const Region* region) {
  if (state.adrift()) {
    menu.offer({"jump", state.voyage->to}, "Go on to " + state.name_of(state.voyage->to));
    menu.offer({"jump", state.voyage->from}, "Turn back to " + state.name_of(state.voyage->from));
    return;
  }
  if (state.plotted)
    menu.offer({"jump", *state.plotted}, jump_summary(state, {*state.plotted, state.log.at(*state.plotted)}));
  std::size_t offered = 0;
  for (const Destination& goal : destinations_near(state, region)) {
    if (++offered > jumps_on_the_short_menu) {
      menu.list({"jump", goal.id}, jump_summary(state, goal));
      continue;
    }
    menu.offer({"jump", goal.id}, jump_summary(state, goal));
    menu.list({"jump", goal.id, "hasty"}, formatted("Jump to {} in a hurry", goal.world.name));
    menu.list({"jump", goal.id, "extra-hours=5"}, formatted("Jump to {} by a longer, easier course", goal.world.name));
    menu.list({"plot", goal.id}, formatted("Have the course for {} ready", goal.world.name));
    menu.list({"astrography", goal.id}, "Study the charts for " + goal.world.name);
    menu.list({"chart", goal.id}, "Settle the flight time to " + goal.world.name);
  }
}

void offer_local_moves(MoveList& menu, const State& state) {
  if (!state.ship.in_port()) {
    menu.offer({"stunt", "dock"}, "Dock at the port");
    menu.offer({"fly", "orbit"}, "Fly in to orbit, where the port is");
    menu.offer({"fly", "surface"}, "Fly down to the surface");
    menu.offer({"scan", "full"}, "Sweep the space around");
    return;
  }
  menu.offer({"fly", "transition-point"}, "Leave port for the transition point");
  if (state.here().costs.empty()) menu.offer({"port"}, "Ask what the port charges");
  for (const auto& [service, price] : state.here().costs) {
    menu.offer({"pay", std::string(id_of(service))}, formatted("Pay {}: {}", price, spoken(service)));
  }
}

/// Every procedure with each of its choices. Those that take a name or a number are open-ended.
void list_the_rest(MoveList& menu) {
  for (const Procedure& procedure : procedures(Scope::campaign)) {
    if (!procedure.operand || (procedure.operand->choices.empty() && !procedure.needs_operand)) {
      menu.list({procedure.name}, procedure.summary);
    } else {
      for (const std::string& word : procedure.operand->choices) {
        menu.list({procedure.name, word},
                  procedure.offer.empty() ? procedure.summary : replaced(procedure.offer, "{}", word));
      }
    }
  }
}

}  // namespace

std::vector<Move> candidates(const State& state, const Region* region) {
  MoveList menu;
  offer_urgent_moves(menu, state);
  if (!state.in_jump()) {
    offer_jumps(menu, state, region);
    offer_local_moves(menu, state);
  }
  list_the_rest(menu);
  return menu.take();
}

}  // namespace starlane::opend6
