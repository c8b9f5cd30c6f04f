#include "games/five_parsecs/actions/moves.hpp"

#include <algorithm>

#include "games/five_parsecs/book/constants.hpp"
#include "games/five_parsecs/turn.hpp"

namespace starlane::five_parsecs {
namespace {

bool is_due(const State& state, const StepVerb& row) {
  return row.steps.empty() || std::ranges::count(row.steps, state.step) > 0 ||
         (state.is_quick() && std::ranges::count(row.quick_steps, state.step) > 0);
}

/// At the quick pace, a move may be typed at an earlier step of the same part of the turn.
bool is_early(const State& state, const StepVerb& row) {
  using enum Step;
  static constexpr std::array parts{std::pair(travel, tasks), std::pair(equipment, choose_battle),
                                    std::pair(experience, purchases)};
  if (!state.is_quick() || is_due(state, row)) return false;
  const Step own = row.steps.front();
  return std::ranges::any_of(
      parts, [&](const auto& part) { return part.first <= state.step && state.step < own && own <= part.second; });
}

/// The move is judged now, and again at its own step, because the steps between may change what is legal.
Plan plan_early_move(const Request& request, const StepVerb& row, const Words& move) {
  if (std::string why = reason_to_stay(request.state); !why.empty()) return Plan::refused(std::move(why));
  return {[move](RuleContext& context) { context.state.early_move = move; }, row.plan(request).verdict};
}

Plan plan_or_refuse(const RuleContext& context, const Words& move) {
  try {
    return plan_move(context.state, context.setting, move);
  } catch (const BadInput& fault) {
    return Plan::refused(fault.what());
  }
}

}  // namespace

const std::vector<StepVerb>& move_verbs() {
  static const std::vector<StepVerb> all = [] {
    std::vector<StepVerb> rows;
    for (const auto group : {bookkeeping_moves, crew_moves, world_moves, battle_moves, post_battle_moves}) {
      for (StepVerb& row : group()) rows.push_back(std::move(row));
    }
    return rows;
  }();
  return all;
}

Plan plan_move(const State& state, const Setting& setting, const Words& move) {
  const StepVerb& row = find_verb(move_verbs(), move.front());
  if (is_due(state, row)) return row.plan({state, setting, {row.verb, move}});
  if (is_early(state, row)) return plan_early_move({state, setting, {row.verb, move}}, row, move);
  const StepRule& home = rule_of(row.steps.front());
  return Plan::refused(
      formatted("'{}' belongs to {}: {}; you are at {}", row.verb.name, home.number, home.title, step_heading(state)));
}

std::string reason_to_stay(const State& state) {
  if (state.crew.empty()) return "a campaign needs a crew: 'muster', 'quick-start' or 'enlist NAME'";
  if (state.step == Step::travel && state.flight == Flight::escaped)
    return "you are fleeing an invasion, and must 'travel'";
  if (state.step == Step::choose_battle) return "choose a 'fight', or 'lie-low' to go without one";
  if (state.step == Step::equipment && stash_overflows(state)) {
    return formatted("without a ship the Stash holds {} items; 'give' some to the crew, or 'remove item NAME'",
                     constants().stash_without_ship);
  }
  return {};
}

void do_next_step(RuleContext& context) {
  State& state = context.state;
  if (!state.waiting) return begin_step(context);
  const Plan plan = plan_or_refuse(context, state.early_move);
  if (!plan.verdict.legal()) return drop_early_move(context, plan.verdict.refusal);
  if (is_early(state, find_verb(move_verbs(), state.early_move.front()))) return end_step(context);
  state.early_move.clear();
  plan.act(context);
}

Plan plan_purchase(const State& state, Credits price, std::function<void(RuleContext&)> act) {
  if (state.credits < price) return Plan::refused(formatted("that costs {}, and you have {}", price, state.credits));
  Plan plan{std::move(act)};
  plan.forecast.spend("credits", price.amount());
  return plan;
}

Parameter count_parameter(std::string name, Parameter::Position position) {
  return {std::move(name),        Parameter::Kind::integer, Parameter::Presence::optional, {}, position, {},
          std::pair(1, max_value)};
}

Parameter holder_parameter() {
  return {.name = "from",
          .presence = Parameter::Presence::optional,
          .position = Parameter::Position::last,
          .label = "WHO",
          .keyword = "from"};
}

std::vector<Holding> holdings_meant(const Request& request) {
  std::vector<Holding> among = holdings(request.state);
  if (!request.arguments.has("from")) return among;
  const std::string holder = find_holder(request.state, request.arguments.text("from"));
  std::erase_if(among, [&](const Holding& holding) { return holding.holder != holder; });
  return among;
}

}  // namespace starlane::five_parsecs
