#pragma once

#include <string>
#include <vector>

#include "games/five_parsecs/rule_context.hpp"

namespace starlane::five_parsecs {

/// A world and its key in `State::worlds`. The crew may not have visited it yet.
struct Destination {
  std::string key;
  World world;
};

/// The sector's most important open system, or a new world off the map.
Destination first_world(const State& state, const Setting& setting, Referee& referee);
Destination new_world(const State& state, Referee& referee);
/// Finds another visited world with this name, or else makes a new one off the map.
Destination world_named(const State& state, const std::string& name);
/// Looks among the visited worlds, then in the sector. Without a sector, an unknown name makes a new world.
Destination find_destination(const State& state, const Setting& setting, const std::string& typed);
std::vector<Destination> nearest_systems(const State& state, const Setting& setting, std::size_t count);

void start_at(State& state, const Destination& destination);

void flee_invasion(RuleContext& context);
/// The cost of a trip, if the player has given it once for all.
std::optional<Credits> known_fare(const State& state);
void travel_to(RuleContext& context, const Destination& destination);
void arrive(RuleContext& context);

}  // namespace starlane::five_parsecs
