#pragma once

#include <string>
#include <string_view>

#include "games/five_parsecs/rule_context.hpp"

namespace starlane::five_parsecs {

/// One step of the turn. If it `applies`, it `begins`, then `waits` for the player's `next` if need be, then `ends`.
struct StepRule {
  /// Its place in the book: "World 2".
  std::string_view number;
  std::string_view title;
  bool (*applies)(const State&) = nullptr;
  void (*begins)(RuleContext&) = nullptr;
  bool (*waits)(const State&, const Setting&) = nullptr;
  void (*ends)(RuleContext&) = nullptr;
};

const StepRule& rule_of(Step step);
/// Gives a heading such as "World 2: Crew tasks" or "Round 3: Actions".
std::string step_heading(const State& state);

void begin_step(RuleContext& context);
void end_step(RuleContext& context);
/// Leaves out what remains of upgrades, training and purchases.
void end_spending(RuleContext& context);
void go_to(State& state, Step step);

}  // namespace starlane::five_parsecs
