#include "games/opend6/actions/procedure.hpp"
#include "games/opend6/gazetteer/gazetteer.hpp"

namespace starlane::opend6 {
namespace {

constexpr std::size_t jumps_on_the_short_menu = 4;

void offer_ways_to_fly_again(MoveList<Procedure>& menu, const Ship& ship) {
  menu.add("stunt", {{"manoeuvre", "regain-control"}}, "Fight for control of the ship");
  menu.add("stunt", {{"manoeuvre", "pull-out"}}, "Come out of the retro skid");
  if (ship.uses(Countermeasure::silent)) menu.add("countermeasure", {{"measure", "none"}}, "Power up again");
  menu.add("release", {{"tie", "link"}}, "Cast off from the other ship");
}

void offer_urgent_moves(MoveList<Procedure>& menu, const State& state) {
  const Ship& ship = state.ship;
  menu.add("arrive");
  for (const Part part : every<Part>()) {
    if (!ship.damaged(part)) continue;
    menu.add("repair", {{"part", part}}, "Try to repair the " + id_as_words(part));
    menu.add("refit", {{"part", part}}, "Ask a yard to mend the " + id_as_words(part));
  }
  menu.add("downtime");
  if (ship.tow == Tow::in_system) menu.add("release", {{"tie", "tow"}}, "Let the tow go");
}

void offer_chase_moves(MoveList<Procedure>& menu, const State& state) {
  menu.add("round", {}, formatted("End round {}, and move the ships", state.chase->round));
  for (const OtherShip& other : state.chase->ships) {
    const std::string id = slug(other.name);
    if (other.bearing == Bearing::behind) {
      menu.add("stunt", {{"manoeuvre", "break"}, {"against", id}}, "Break away from " + other.name);
      menu.add_minor("stunt", {{"manoeuvre", "overshoot"}, {"against", id}},
                     formatted("Make {} overshoot", other.name));
    } else {
      menu.add("stunt", {{"manoeuvre", "inside-turn"}, {"against", id}}, "Turn inside " + other.name);
    }
    menu.add("check", {{"skill-name", "gunnery"}, {"against", id}}, "Fire at " + other.name);
    menu.add("evade", {{"who", id}}, "Dodge the fire of " + other.name);
  }
  for (const Speed speed : every<Speed>()) {
    if (std::abs(static_cast<int>(speed) - static_cast<int>(state.ship.speed)) == 1)
      menu.add("speed", {{"speed", speed}}, formatted("Make the speed {}", id_of(speed)));
  }
  menu.add("scan", {{"scan", "full"}}, "Sweep the space around");
  menu.add("end-chase");
}

std::string jump_summary(const State& state, const Destination& goal) {
  const Passage* passage = passage_between(state, state.location, goal.id);
  const std::string length = passage != nullptr ? "about " + to_string(passage->base.scaled(1 / state.ship.rating))
                                                : id_as_words(reach_between(state.here(), goal.world));
  return formatted("Jump to {}: {}{}", goal.world.name, length, goal.world.hazardous ? ", hazardous" : "");
}

void offer_jumps(MoveList<Procedure>& menu, const State& state, const Region* region) {
  if (state.adrift()) {
    menu.add("jump", {{"system", state.voyage->to}}, "Go on to " + state.name_of(state.voyage->to));
    menu.add("jump", {{"system", state.voyage->from}}, "Turn back to " + state.name_of(state.voyage->from));
    return;
  }
  if (state.plotted)
    menu.add("jump", {{"system", *state.plotted}}, jump_summary(state, {*state.plotted, state.log.at(*state.plotted)}));
  std::size_t offered = 0;
  for (const Destination& goal : destinations_near(state, region)) {
    const bool minor = ++offered > jumps_on_the_short_menu;
    menu.add("jump", {{"system", goal.id}}, jump_summary(state, goal), minor);
    if (minor) continue;
    menu.add_minor("jump", {{"system", goal.id}, {"hasty", true}}, formatted("Jump to {} in a hurry", goal.world.name));
    menu.add_minor("jump", {{"system", goal.id}, {"extra-hours", 5}},
                   formatted("Jump to {} by a longer, easier course", goal.world.name));
    menu.add_minor("plot", {{"system", goal.id}}, formatted("Have the course for {} ready", goal.world.name));
    menu.add_minor("astrography", {{"system", goal.id}}, "Study the charts for " + goal.world.name);
    menu.add_minor("chart", {{"system", goal.id}}, "Settle the flight time to " + goal.world.name);
  }
}

void offer_local_moves(MoveList<Procedure>& menu, const State& state) {
  if (!state.ship.in_port()) {
    menu.add("stunt", {{"manoeuvre", "dock"}}, "Dock at the port");
    menu.add("fly", {{"place", "orbit"}}, "Fly in to orbit, where the port is");
    menu.add("fly", {{"place", "surface"}}, "Fly down to the surface");
    menu.add("scan", {{"scan", "full"}}, "Sweep the space around");
    return;
  }
  menu.add("fly", {{"place", "transition-point"}}, "Leave port for the transition point");
  if (state.here().costs.empty()) menu.add("port");
  for (const auto& [service, price] : state.here().costs) {
    menu.add("pay", {{"service", service}}, formatted("Pay {}: {}", price, id_as_words(service)));
  }
}

/// Lists every procedure with each of its choices. One that needs a name or a number cannot be listed.
void list_the_rest(MoveList<Procedure>& menu) {
  for (const Procedure& procedure : procedures(Scope::campaign)) {
    const auto& operand = procedure.operand;
    if (!operand || (operand->choices.empty() && operand->presence == Parameter::Presence::optional)) {
      menu.add_minor(procedure.name);
      continue;
    }
    for (const std::string& word : operand->choices)
      menu.add_minor(procedure.name, {{operand->name, word}}, replaced(procedure.offer, "{}", word));
  }
}

}  // namespace

std::vector<Move> candidates(const State& state, const Region* region) {
  MoveList menu(procedures(Scope::campaign));
  offer_ways_to_fly_again(menu, state.ship);
  if (state.chase) offer_chase_moves(menu, state);
  const std::size_t most_pressing = menu.size();
  offer_urgent_moves(menu, state);
  if (!state.in_jump()) {
    offer_jumps(menu, state, region);
    offer_local_moves(menu, state);
  }
  list_the_rest(menu);
  std::vector<Move> moves = menu.take();
  for (std::size_t index = most_pressing; state.chase && index < moves.size(); ++index) moves[index].minor = true;
  return moves;
}

}  // namespace starlane::opend6
