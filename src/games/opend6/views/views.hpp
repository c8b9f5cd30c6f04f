#pragma once

#include <string>
#include <vector>

#include "engine/game.hpp"
#include "engine/named_view.hpp"
#include "games/opend6/state/state.hpp"

namespace starlane::opend6 {

const std::vector<NamedView<State, Setting>>& named_views();
Page situation_of(const State& state);
/// Whatever about the ship is out of the ordinary, a line for its state and a line for its damage.
Spans warnings_of(const State& state);

/// "Round 2: Kestrel at high speed".
std::string chase_title(const State& state);
/// The other ships of the chase, one on each row.
std::vector<Spans> chase_rows(const Chase& chase);
Dashboard chase_dashboard(const State& state, const std::vector<Move>& legal);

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
