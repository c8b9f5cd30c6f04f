#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/opend6/rule_context.hpp"

namespace starlane::opend6 {

/// The skill of a single command that is not told one.
inline constexpr DieCode usual_skill{3, 0};

/// A roll to be made. With neither modifiers nor an opponent, it only gives a total.
struct Task {
  std::string title;
  Skill skill = Skill::piloting;
  /// What the ship adds, which a Fate Point does not double.
  DieCode ship_dice{0, 0};
  /// These are added to the rolled total.
  std::vector<Modifier> bonuses = {};
  /// These add up to the difficulty.
  std::vector<Modifier> modifiers = {};
  /// The total must also match a roll of these dice, which is made first.
  std::optional<DieCode> opponent = {};
  /// If set, someone outside the crew rolls these dice instead, and cannot spend the crew's points.
  std::optional<DieCode> npc_dice = {};
  /// Whether a player's total may stand for `npc_dice`, as it may for the ship's own hull.
  bool takes_total = false;
  /// The opponent's name, if it has one.
  std::string opponent_name = {};
  /// The id of any skill, even one that the starship rules do not use, in place of `skill`.
  std::string other_skill = {};
  /// The most by which the roll can fail and still do better than a worse failure.
  int lesser_failure = 0;

  Task& at(Level level);
  /// A modifier of 0 is left out, unless it is the first.
  Task& add(std::string reason, int value);
  int difficulty() const;
};

/// Reports the difficulty and the chance, rolls, and lets the crew spend Character Points on a near miss.
Check attempt(RuleContext& context, Task task);

/// Attempts a task that has no modifier but its level.
bool passes(RuleContext& context, std::string title, Skill skill, Level level);
/// Like `attempt`, with the piloting bonus for a light load.
Check attempt_piloting(RuleContext& context, Task task);

/// A piloting task, to which the ship adds its manoeuvrability unless its thrusters are damaged.
Task manoeuvre_task(std::string title, const Ship& ship);

/// What a ship behind the lead of its formation adds to this skill.
std::vector<Modifier> formation_bonuses(const RuleContext& context, Skill skill);

Degree degree_of(int result_points);
Level level_of(int difficulty);

/// Sets the task's opponent to the ship or the dice that the orders give, if they do.
void add_opponent(Task& task, const RuleContext& context);

/// Refuses points that the crew does not have, `wing` outside a formation, and names that nobody has.
Refusal forbids_any_roll(const Plan& plan);

/// The `check` procedure, which rolls any skill.
Refusal forbids_skill_check(const Plan& plan);
void skill_check(RuleContext& context);

}  // namespace starlane::opend6
