#pragma once

#include <string>

#include "engine/game.hpp"
#include "games/five_parsecs/state/state.hpp"

namespace starlane::five_parsecs {

/// What stands above the menu: the step, the purse, and whatever this step's decision needs.
Page situation_page(const State& state);

Report status_report(const State& state, const Setting& setting);
/// The sheet to print.
Report roster_report(const State& state, const Setting& setting);
Report worlds_report(const State& state, const Setting& setting);

/// The turn's steps, with the current one marked.
Report steps_report(const State& state, const Setting& setting);
/// Which of the book's tables the player has entered, and what is wrong in them.
Report tables_report(const State& state, const Setting& setting);
Report effects_report(const State& state, const Setting& setting);

/// "Rope, 2 × Shotgun", or "none".
std::string item_list(const std::vector<Item>& items);
/// "Wayfarer, hull 18 of 20, 12 ₡ owed".
std::string ship_line(const State& state);

}  // namespace starlane::five_parsecs
