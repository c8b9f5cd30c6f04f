#pragma once

#include <functional>
#include <string>
#include <vector>

#include "games/five_parsecs/rule_context.hpp"

namespace starlane::five_parsecs {

/// A move that has been parsed and judged. Calling `act` makes it.
struct Plan {
  std::function<void(RuleContext&)> act;
  Verdict verdict = {};
  Forecast forecast = {};

  static Plan refused(std::string why) { return {{}, Verdict::forbidden(std::move(why))}; }
};

/// A move's arguments, and the campaign that it is judged against.
struct Request {
  const State& state;
  const Setting& setting;
  VerbArguments arguments;

  /// The member that the parameter `who` names.
  const Member& member() const { return find_member(state, arguments.text("who")); }
  /// That member's id, or an empty string if nobody is named.
  std::string member_id() const { return arguments.has("who") ? member().id : ""; }
};

/// A verb, and the steps of the turn at which it may be used.
struct StepVerb {
  Verb verb;
  /// Empty for any step.
  std::vector<Step> steps;
  Plan (*plan)(const Request&);
  /// The further steps at which it may be used at the quick pace.
  std::vector<Step> quick_steps = {};
};

std::vector<StepVerb> bookkeeping_moves();
std::vector<StepVerb> crew_moves();
std::vector<StepVerb> world_moves();
std::vector<StepVerb> battle_moves();
std::vector<StepVerb> post_battle_moves();
const std::vector<StepVerb>& move_verbs();

/// Parses a move and decides whether it is legal.
Plan plan_move(const State& state, const Setting& setting, const Words& move);
/// Why the player cannot leave this step yet, or an empty string if they can.
std::string reason_to_stay(const State& state);
/// Whether the rules have more to do before the player moves again.
inline bool has_more_to_do(const State& state) { return !state.waiting || !state.early_move.empty(); }
/// Begins the current step, or takes a move that was typed early one step nearer to being made.
void do_next_step(RuleContext& context);
/// The moves that might be legal at the current step, likeliest first.
std::vector<Move> candidates(const State& state, const Setting& setting);

/// A plan that costs credits, and is refused if the crew has too few.
Plan plan_purchase(const State& state, Credits price, std::function<void(RuleContext&)> act);
/// An optional number from 1 up.
Parameter count_parameter(std::string name, Parameter::Position position = Parameter::Position::in_order);
/// "from WHO", which says whose item is meant.
Parameter holder_parameter();
/// All items, or only those of the holder that the request names.
std::vector<Holding> holdings_meant(const Request& request);

}  // namespace starlane::five_parsecs
