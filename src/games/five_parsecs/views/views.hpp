#pragma once

#include <string>
#include <vector>

#include "engine/game.hpp"
#include "games/five_parsecs/state/state.hpp"

namespace starlane::five_parsecs {

std::vector<Verb> view_verbs();
Report show_view(const Words& words, const State& state, const Setting& setting);

/// What stands above the menu: the step, the purse, and whatever this step's decision needs.
Page situation_of(const State& state);

Report status_view(const State& state, const Setting& setting, const Words& operands);
/// The sheet to print.
Report roster_view(const State& state, const Setting& setting, const Words& operands);
Report worlds_view(const State& state, const Setting& setting, const Words& operands);

/// The turn's steps, with the current one marked.
Report steps_view(const State& state, const Setting& setting, const Words& operands);
/// Which of the book's tables the player has entered, and what is wrong in them.
Report tables_view(const State& state, const Setting& setting, const Words& operands);
Report effects_view(const State& state, const Setting& setting, const Words& operands);

/// "Rope, 2 × Shotgun", or "none".
std::string item_list(const std::vector<Item>& items);
/// "Wayfarer, hull 18 of 20, 12 ₡ owed".
std::string ship_line(const State& state);

}  // namespace starlane::five_parsecs
