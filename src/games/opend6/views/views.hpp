#pragma once

#include <string>
#include <vector>

#include "engine/game.hpp"
#include "games/opend6/state/state.hpp"

// What a campaign shows.

namespace starlane::opend6 {

std::vector<Verb> view_verbs();
Report show_view(const Words& words, const State& state, const Setting& setting);
Page situation_of(const State& state);

Report status_view(const State& state, const Setting& setting, const Words& operands);
/// The matrix of base times between the systems named, or between all that have a time or a visit.
Report gazetteer_view(const State& state, const Setting& setting, const Words& operands);
/// The planet log's entry for the system named, or for all.
Report planets_view(const State& state, const Setting& setting, const Words& operands);

/// "in orbit at Tonn", "in a jump to Camleth".
std::string whereabouts(const State& state);
/// What scripts know a system of the planet log by.
std::string place_id(const State& state, const Setting& setting, const WorldId& id);

}  // namespace starlane::opend6
