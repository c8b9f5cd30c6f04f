#pragma once

#include <string>
#include <vector>

#include "engine/game.hpp"
#include "games/five_parsecs/state/state.hpp"

namespace starlane::five_parsecs {

/// The lines above the menu: the step, the credits, and whatever this step's decision needs.
Page situation_of(const State& state);

Report status_view(const State& state, const Setting& setting, const VerbArguments& arguments);
Report roster_view(const State& state, const Setting& setting, const VerbArguments& arguments);
Report worlds_view(const State& state, const Setting& setting, const VerbArguments& arguments);

Report steps_view(const State& state, const Setting& setting, const VerbArguments& arguments);
Report tables_view(const State& state, const Setting& setting, const VerbArguments& arguments);
Report kept_rows_view(const State& state, const Setting& setting, const VerbArguments& arguments);
Report effects_view(const State& state, const Setting& setting, const VerbArguments& arguments);

/// A character's scores, weapons and gear, with blanks to fill in during a battle.
Page character_card(const State& state, const Member& member);

std::string item_list(const std::vector<Item>& items);
std::string ship_line(const State& state);

}  // namespace starlane::five_parsecs
