#pragma once

#include <string>
#include <vector>

#include "engine/game.hpp"
#include "engine/named_view.hpp"
#include "games/opend6/state/state.hpp"

namespace starlane::opend6 {

const std::vector<NamedView<State, Setting>>& named_views();
Page situation_of(const State& state);

Report status_view(const State& state, const Setting& setting, const VerbArguments& arguments);
/// The matrix of base times between the systems named, or between all that have a time or a visit.
Report gazetteer_view(const State& state, const Setting& setting, const VerbArguments& arguments);
/// The planet log's entry for the system named, or for all.
Report planets_view(const State& state, const Setting& setting, const VerbArguments& arguments);
/// One entry of the planet log, without a heading.
Report log_entry(const State& state, const Setting& setting, const WorldId& id);

/// "in orbit at Tonn", "in a jump to Camleth".
std::string whereabouts(const State& state);
/// The id that machine-readable output gives a system of the planet log.
std::string place_id(const State& state, const Setting& setting, const WorldId& id);

}  // namespace starlane::opend6
