#include "games/opend6/chase/chase.hpp"
#include "games/opend6/skills/check.hpp"
#include "games/opend6/skills/roller.hpp"

namespace starlane::opend6 {
namespace {

[[noreturn]] void reject_skill(const State& state, const Orders& orders) {
  Words known = every_id<Skill>();
  for (const Character& character : state.characters) {
    for (const auto& [skill, code] : character.skills) known.push_back(skill);
  }
  const auto near = has_word(known, orders.tested) ? std::nullopt : closest_word(orders.tested, known);
  throw BadInput(formatted(
      "{} no dice for '{}'; {}",
      orders.by.empty() ? "the crew has" : roller_for(state, orders, orders.tested).name + " has", orders.tested,
      near ? formatted("did you mean '{}'?", *near) : "give them, as in skill=3D, or give a total"));
}

}  // namespace

Refusal forbids_skill_check(const Plan& plan) {
  const Orders& orders = plan.orders;
  if (orders.tested.empty()) {
    if (!orders.skill && !orders.total) throw BadInput("name the skill, or give its die code");
    return {};
  }
  if (const OtherShip* other = ship_that_rolls(plan.state, orders)) {
    if (orders.skill || orders.total || orders.fate || orders.character_points > 0 || orders.actions > 1 ||
        orders.modifier != 0 || orders.wing)
      throw BadInput("another ship rolls only its own dice, against a difficulty or an opponent");
    return other->dice.contains(orders.tested) ? "" : formatted("{} has no dice for {}", other->name, orders.tested);
  }
  if (!orders.total && !roller_for(plan.state, orders, orders.tested).dice) reject_skill(plan.state, orders);
  return {};
}

void skill_check(RuleContext& context) {
  const Orders& orders = context.orders;
  Task task{orders.tested.empty() ? "Skill" : capitalised(orders.tested)};
  task.other_skill = orders.tested;
  if (const auto skill = find_enum<Skill>(orders.tested)) task.bonuses = formation_bonuses(context, *skill);
  if (const OtherShip* other = ship_that_rolls(context.state, orders)) {
    task.title = formatted("{}, {}", other->name, orders.tested);
    task.npc_dice = other->dice.at(orders.tested);
  }
  if (orders.difficulty) task.add(id_as_words(level_of(*orders.difficulty)), *orders.difficulty);
  add_opponent(task, context);
  const Check check = attempt(context, task);
  if (!check.difficulty) context.record.answer = std::to_string(check.total);
}

}  // namespace starlane::opend6
