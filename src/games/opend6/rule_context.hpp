#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "engine/game.hpp"
#include "games/opend6/decimals.hpp"
#include "games/opend6/orders.hpp"
#include "games/opend6/state/state.hpp"

namespace starlane::opend6 {

struct Modifier {
  std::string reason;
  int value = 0;
};

struct Check {
  std::string title;
  std::vector<Modifier> modifiers;
  /// The sum of the modifiers.
  int set_difficulty = 0;
  /// The dice of an opponent whose total must also be matched.
  std::optional<DieCode> opponent;
  /// The final number to meet. It is absent when only the total matters.
  std::optional<int> difficulty;
  DieCode dice;
  /// The chance of success before any die was rolled.
  double chance = 1;
  /// The sentence that gave the dice and that chance.
  std::string forecast;
  int total = 0;
  /// After a 1 on the wild die, the total with and without the dropped dice.
  struct BothTotals {
    int kept = 0;
    /// This is unknown if a player gave only the total.
    std::optional<int> dropped;
  };
  std::optional<BothTotals> critical;
  int character_points = 0;
  /// The named character who rolled, if any.
  std::string roller;

  int result_points() const { return total - difficulty.value_or(0); }
  bool succeeded() const { return !difficulty || total >= *difficulty; }
};

/// A procedure's results as data, for scripts.
struct Record {
  Node facts = Node::map();
  /// What `-q` prints; if empty, whether the first roll succeeded.
  std::string answer;
  std::vector<Check> checks;
  /// Whether extra actions took every die of one of the crew's rolls.
  bool ran_out_of_dice = false;
};

/// A procedure that is proposed and not yet carried out.
struct Plan {
  const State& state;
  const Orders& orders;
  const Setting& setting;
};

/// Why the rules forbid a plan; empty if they allow it.
using Refusal = std::string;

/// Everything that a procedure works with, in a campaign or in a single command.
struct RuleContext {
  State& state;
  const Orders& orders;
  const Setting& setting;
  Referee& referee;
  Ship& ship = state.ship;
  Record record = {};
  /// Character and Fate Points from the options are spent only on the crew's first roll.
  bool crew_has_rolled = false;
  /// A total from the options stands for only one roll.
  bool total_is_used = false;

  void note(std::string_view key, Node fact) { record.facts.set(key, std::move(fact)); }
  void answer(std::string_view key, Node fact) {
    record.answer = fact.as_text();
    note(key, std::move(fact));
  }
  /// Time never runs past the end of a jump.
  void pass(Duration time) {
    state.clock = date_after(state.clock, state.in_jump() ? std::min(time, state.time_to_go()) : time);
  }
};

}  // namespace starlane::opend6
