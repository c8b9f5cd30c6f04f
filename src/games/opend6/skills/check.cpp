#include "games/opend6/skills/check.hpp"

#include <algorithm>

#include "games/opend6/book/constants.hpp"
#include "games/opend6/chase/chase.hpp"
#include "games/opend6/skills/roller.hpp"
#include "games/opend6/skills/totals.hpp"

namespace starlane::opend6 {
namespace {

/// The dice of one roll, and how a 1 on its wild die is treated.
struct Pool {
  DieCode dice;
  int character_points = 0;
  Critical critical = Critical::complication;
  /// Where the dice come from, as in "skill 4D" and "ship +1D".
  Words terms = {};
  /// The named character who rolls, if any.
  std::string roller = {};
};

/// The exact chance of meeting the difficulty and, if there is an opponent, of matching their total too.
double chance_of_success(const Pool& pool, int difficulty, std::optional<DieCode> opponent) {
  const WildOne wild_one = pool.critical == Critical::drop ? WildOne::drops_highest : WildOne::counts;
  if (!opponent) return chance_of_meeting(pool.dice, difficulty, pool.character_points, wild_one);
  const Odds own = odds_of(pool.dice, pool.character_points, wild_one);
  double chance = 0;
  for (const auto& theirs : odds_of(*opponent).outcomes) {
    chance += theirs.chance * own.chance_of_at_least(std::max<std::int64_t>(difficulty, theirs.total));
  }
  return chance;
}

Refusal forbids_spending_points(const Orders& orders, const Points& points, const std::string& name) {
  const std::string holder = name.empty() ? "the crew" : name;
  if (orders.fate && points.fate == 0) return formatted("{} has no Fate Point", holder);
  if (orders.character_points <= points.character) return {};
  return formatted("{} has {}", holder, counted(points.character, "Character Point"));
}

void spend_ordered_points(RuleContext& context, Pool& pool) {
  Points& points = points_held_by(context.state, pool.roller);
  if (const Refusal refusal = forbids_spending_points(context.orders, points, pool.roller); !refusal.empty())
    throw Refused(refusal);
  if (context.orders.fate) {
    --points.fate;
    pool.dice = pool.dice.doubled();
    pool.terms.emplace_back("doubled by a Fate Point");
  }
  pool.character_points = context.orders.character_points;
  points.character -= context.orders.character_points;
}

Pool crews_dice(RuleContext& context, const Task& task) {
  const Orders& orders = context.orders;
  const Roller roller =
      roller_for(context.state, orders, task.other_skill.empty() ? std::string(id_of(task.skill)) : task.other_skill);
  const DieCode own = roller.dice.value_or(usual_skill);
  Pool pool{.dice = own, .terms = {"skill " + to_string(own)}, .roller = roller.name};
  if (roller.borrows_dice) pool.terms.push_back(formatted("the crew's, as {} has none", roller.name));
  if (!std::exchange(context.crew_has_rolled, true)) spend_ordered_points(context, pool);
  if (const int lost = (orders.actions - 1) * check_constants().dice_per_extra_action; lost > 0) {
    pool.dice.dice -= lost;
    pool.terms.push_back(formatted("{} actions -{}D", orders.actions, lost));
  }
  if (pool.dice.dice < 1) {
    // `refusal_of` rejects this in advance where it can, but not for a roll that depends on earlier dice.
    context.record.ran_out_of_dice = true;
    pool.dice.dice = 1;
    pool.terms.emplace_back("but at least 1D");
  }
  return pool;
}

Pool gather_dice(RuleContext& context, const Task& task) {
  Pool pool = task.npc_dice ? Pool{.dice = *task.npc_dice, .terms = {"own " + to_string(*task.npc_dice)}}
                            : crews_dice(context, task);
  if (task.ship_dice != DieCode{}) pool.terms.push_back("ship +" + to_string(task.ship_dice));
  pool.dice = pool.dice + task.ship_dice;
  for (const Modifier& bonus : task.bonuses) {
    pool.dice.pips += bonus.value;
    pool.terms.push_back(formatted("{} {:+}", bonus.reason, bonus.value));
  }
  pool.critical = context.orders.critical.value_or(Critical::complication);
  return pool;
}

void tell_difficulty(const Check& check, Referee& referee) {
  Words terms;
  for (const Modifier& modifier : check.modifiers) {
    terms.push_back(terms.empty() ? formatted("{} {}", modifier.reason, modifier.value)
                                  : formatted("{} {:+}", modifier.reason, modifier.value));
  }
  if (terms.size() == 1) terms = {check.modifiers.front().reason};
  const std::string sum =
      terms.empty() ? "" : formatted(", difficulty {} ({})", check.set_difficulty, joined(terms, ", "));
  referee.tell("task", "{}{}.", check.title, sum);
}

std::string forecast_of(const Check& check, const Pool& pool) {
  std::string dice = to_string(check.dice);
  if (pool.terms.size() > 1) dice += formatted(" ({})", joined(pool.terms, ", "));
  if (pool.character_points > 0) dice += " and " + counted(pool.character_points, "Character Point");
  if (check.opponent) dice += " against " + to_string(*check.opponent);
  return check.difficulty ? formatted("Chance with {}: {}.", dice, percent(check.chance))
                          : formatted("Dice: {}.", dice);
}

void tell_result(const Check& check, Referee& referee) {
  const int points = check.result_points();
  if (check.succeeded()) {
    referee.tell(Voice::good, "success", "Success by {} ({}).", points, id_of(degree_of(points)));
  } else {
    referee.tell(Voice::bad, "failure", "Failure by {}.", -points);
  }
}

}  // namespace

Task& Task::at(Level level) { return add(id_as_words(level), check_constants().difficulties[level]); }

Task& Task::add(std::string reason, int value) {
  if (value != 0 || modifiers.empty()) modifiers.push_back({std::move(reason), value});
  return *this;
}

int Task::difficulty() const {
  int sum = 0;
  for (const Modifier& modifier : modifiers) sum += modifier.value;
  return sum;
}

Check attempt(RuleContext& context, Task task) {
  Referee& referee = context.referee;
  if (!task.npc_dice && context.orders.modifier != 0) {
    if (task.modifiers.empty()) {
      task.bonuses.push_back({"modifier", -context.orders.modifier});
    } else {
      task.add("modifier", context.orders.modifier);
    }
  }
  std::optional<CalledTotal> called;
  if (context.orders.total && (!task.npc_dice || task.takes_total) && !std::exchange(context.total_is_used, true))
    called = CalledTotal{*context.orders.total, context.orders.wild_one};
  const Pool pool = gather_dice(context, task);
  Check check{task.title, task.modifiers, task.difficulty(), task.opponent};
  check.dice = pool.dice;
  check.roller = pool.roller;
  check.character_points = pool.character_points;
  if (!task.modifiers.empty() || task.opponent) {
    check.difficulty = check.set_difficulty;
    check.chance = chance_of_success(pool, check.set_difficulty, task.opponent);
  }
  tell_difficulty(check, referee);
  check.forecast = forecast_of(check, pool);
  if (!called) referee.tell(check.difficulty ? "chance" : "dice", "{}", check.forecast);

  if (task.opponent)
    check.difficulty = std::max(check.set_difficulty, roll_for_opponent(context, *task.opponent, task.opponent_name));
  if (task.npc_dice) {
    roll_for_npc(context, check, called);
  } else {
    roll_for_crew(context, check, called, task.lesser_failure);
  }
  if (check.difficulty) tell_result(check, referee);
  context.record.checks.push_back(check);
  return check;
}

bool passes(RuleContext& context, std::string title, Skill skill, Level level) {
  return attempt(context, Task{std::move(title), skill}.at(level)).succeeded();
}

Check attempt_piloting(RuleContext& context, Task task) {
  const int bonus = context.ship.empty / movement_constants().empty_percent_per_point;
  if (bonus > 0) task.bonuses.push_back({"light load", bonus});
  return attempt(context, std::move(task));
}

Task manoeuvre_task(std::string title, const Ship& ship) {
  return {std::move(title), Skill::piloting, ship.damaged(Part::thrusters) ? DieCode{} : ship.manoeuvrability};
}

std::vector<Modifier> formation_bonuses(const RuleContext& context, Skill skill) {
  if (!context.orders.wing) return {};
  const Formation formation = *context.ship.formation;
  const FormationRow& row = formation_constants().formations[formation];
  if (row.skill != skill || row.bonus == 0) return {};
  return {{id_as_words(formation), row.bonus}};
}

Degree degree_of(int result_points) {
  Degree reached = Degree::minimal;
  for (const Degree degree : every<Degree>()) {
    if (result_points >= check_constants().degrees[degree]) reached = degree;
  }
  return reached;
}

Level level_of(int difficulty) {
  for (const Level level : every<Level>()) {
    if (difficulty <= check_constants().difficulties[level]) return level;
  }
  return Level::legendary;
}

void add_opponent(Task& task, const RuleContext& context) {
  task.opponent = context.orders.enemy;
  if (context.orders.against.empty()) return;
  const OtherShip& other = ship_of_the_chase(context.state, context.orders.against);
  task.opponent = other.manoeuvre_dice();
  task.opponent_name = other.name;
}

Refusal forbids_any_roll(const Plan& plan) {
  const Orders& orders = plan.orders;
  if (orders.wild_one && !orders.total) throw BadInput("'wild-one' goes with a total");
  if (orders.highest && !orders.wild_one) throw BadInput("'highest' goes with a total and 'wild-one'");
  if (orders.wild_one && orders.critical == Critical::drop && !orders.highest)
    throw BadInput("to drop dice from a total, give the highest other die with 'highest'");
  if (!orders.by.empty() && (orders.tested.empty() || ship_that_rolls(plan.state, orders) == nullptr))
    required_name(names_in(plan.state.characters), orders.by, "character");
  if (!orders.against.empty()) {
    if (orders.enemy) throw BadInput("give 'against' or 'enemy', not both");
    ship_of_the_chase(plan.state, orders.against);
  }
  if (plan.state.characters.empty()) {
    if (Refusal refusal = forbids_spending_points(orders, plan.state.crew.points, ""); !refusal.empty()) return refusal;
  }
  return orders.wing && !plan.state.ship.formation ? "'wing' applies only to a ship in formation" : "";
}

}  // namespace starlane::opend6
