#include "games/opend6/state/state.hpp"

#include "document/fields.hpp"
#include "games/opend6/book/figures.hpp"

namespace starlane::opend6 {
namespace {

using Flaw = std::optional<std::string>;

/// A figure with the range that it must keep to.
struct Bounded {
  std::string_view name;
  int value = 0;
  int least = 0;
  int most = largest_figure;
};

Flaw flaw_in_figures(const Ship& ship, const Crew& crew) {
  if (!(ship.rating >= least_rating) || ship.rating > most_rating) {
    return formatted("the drive rating must be from {} to {}", least_rating, most_rating);
  }
  std::vector<Bounded> figures{{"Move", ship.move},
                               {"scale", ship.scale},
                               {"the empty share of the ship", ship.empty, 0, 100},
                               {"the size of a tow", ship.tow_size},
                               {"interference", ship.interference},
                               {"the plant's output", ship.energy.output.value_or(0)},
                               {"the energy of the other systems", ship.energy.systems},
                               {"the energy of the in-system drive", ship.energy.drive},
                               {"the energy of the interstellar drive", ship.energy.jump},
                               {"Character Points", crew.character_points},
                               {"Fate Points", crew.fate_points}};
  for (const int steps : ship.damage.values) figures.push_back({"damage", steps, 0, engineering_figures().most_steps});
  for (const DieCode code : {ship.manoeuvrability, ship.sensors, ship.hull}) {
    figures.push_back({"the dice that a ship adds", code.dice, 0, most_dice});
  }
  for (const DieCode code : crew.skills.values) figures.push_back({"the dice of a skill", code.dice, 1, most_dice});
  for (const Bounded& figure : figures) {
    if (figure.value >= figure.least && figure.value <= figure.most) continue;
    return formatted("{} must be from {} to {}", figure.name, figure.least, figure.most);
  }
  return std::nullopt;
}

Flaw flaw_in_places(const State& state) {
  std::vector<WorldId> named = state.trail;
  named.push_back(state.location);
  if (state.plotted) named.push_back(*state.plotted);
  if (state.voyage) named.insert(named.end(), {state.voyage->from, state.voyage->to});
  std::set<std::pair<WorldId, WorldId>> pairs;
  for (const Passage& passage : state.gazetteer) {
    named.insert(named.end(), {passage.from, passage.to});
    if (passage.from == passage.to || !pairs.emplace(std::minmax(passage.from, passage.to)).second) {
      return formatted("the gazetteer has a second time, or a loop, between {} and {}", passage.from, passage.to);
    }
  }
  for (const WorldId& id : named) {
    if (!state.log.contains(id)) return formatted("'{}' is not in the planet log", id);
  }
  for (const auto& [id, world] : state.log) {
    if (world.visits < 0) return formatted("'{}' has fewer than no visits", id);
    for (const auto& [service, price] : world.costs) {
      if (price < Credits{}) return formatted("'{}' has a price below 0", id);
    }
  }
  return std::nullopt;
}

}  // namespace

Node state_to_node(const State& state) { return to_node(state); }

State state_from_node(const Node& node) {
  auto state = from_node<State>(node);
  if (const Flaw flaw = flaw_in_figures(state.ship, state.crew)) throw BadInput(*flaw);
  return state;
}

std::optional<std::string> flaw_in(const State& state) {
  if (state.credits < Credits{}) return "credits cannot be below 0";
  if (state.in_jump() && (state.clock < state.voyage->engaged || state.clock > *state.voyage->arrives)) {
    return "during a jump the date must lie between its start and its end";
  }
  if (Flaw flaw = flaw_in_figures(state.ship, state.crew)) return flaw;
  return flaw_in_places(state);
}

}  // namespace starlane::opend6
