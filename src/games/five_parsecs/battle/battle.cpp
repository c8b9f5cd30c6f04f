#include "games/five_parsecs/battle/battle.hpp"

#include <algorithm>

#include "games/five_parsecs/book/constants.hpp"
#include "games/five_parsecs/book/dice.hpp"
#include "games/five_parsecs/book/entered_rows.hpp"
#include "games/five_parsecs/book/lookup.hpp"
#include "games/five_parsecs/effects/apply_effects.hpp"
#include "games/five_parsecs/state/details.hpp"

namespace starlane::five_parsecs {
namespace {

/// Rolls on a table that describes the battle, and applies any effects.
Outcome roll_for_battle(RuleContext& context, BookTable table) {
  Outcome outcome = roll_outcome(context, table);
  if (outcome.has(EffectKind::invasion_threat)) context.state.battle->invasion_threat = true;
  apply_outcome(context, {outcome.effects, {}}, use_of(table).title);
  return outcome;
}

std::string battle_detail(RuleContext& context, BookTable table) {
  return joined(roll_for_battle(context, table).words, ", ");
}

/// Rolls the enemy, and remembers what the row says of them.
void roll_enemy(RuleContext& context) {
  Battle& battle = *context.state.battle;
  if (table_marks(context.setting, BookTable::enemy, EffectKind::invasion_threat)) battle.invasion_threat = false;
  const Outcome outcome = roll_for_battle(context, BookTable::enemy);
  if (outcome.is_complete && !battle.invasion_threat) battle.invasion_threat = false;
  battle.enemy = joined(outcome.words, ", ");
  const auto [name, details] = parse_details(battle.enemy);
  if (name.empty() || (details.empty() && !context.state.is_quick())) return;
  if (!details.empty()) battle.enemy = name.ends_with(',') ? name.substr(0, name.size() - 1) : name;
  Enemy& enemy = context.state.enemies[key_for(battle.enemy)];
  if (battle.invasion_threat) enemy.invasion_threat = battle.invasion_threat;
  Words profile;
  for (const auto& [key, value] : details) {
    if (key == "numbers") {
      enemy.numbers = value;
    } else {
      profile.push_back(key == "profile" ? value : formatted("{} {}", key, value));
    }
  }
  if (!profile.empty()) enemy.profile = joined(profile, ", ");
}

/// Only the quick pace rolls their numbers or skips a question, so that a script keeps its dice and its answers.
void recall_enemy(RuleContext& context) {
  Battle& battle = *context.state.battle;
  const auto known = context.state.enemies.find(key_for(battle.enemy));
  if (known == context.state.enemies.end()) return;
  const Enemy& enemy = known->second;
  battle.enemy_profile = enemy.profile;
  battle.enemy_numbers = enemy.numbers;
  if (!context.state.is_quick()) return;
  if (!battle.invasion_threat) battle.invasion_threat = enemy.invasion_threat;
  if (parse_integer(enemy.numbers) || !is_dice(enemy.numbers)) return;
  const int count = roll_expression(enemy.numbers, "the enemy's numbers", context.referee);
  battle.enemy_numbers = formatted("{}, on {}", count, enemy.numbers);
}

/// Lists the scores of the members who are still standing, as in "Kaya 2, Bo 1".
std::string scores_in_play(const State& state, Ability ability) {
  Words scores;
  for (const Member& member : state.crew) {
    if (member.fate == Fate::standing) scores.push_back(formatted("{} {}", member.name, member.scores[ability]));
  }
  return joined(scores, ", ");
}

/// Returns the dice of a roll in the battle, or nothing if the player makes that roll by hand.
std::optional<std::string> battle_dice(RuleContext& context, std::string& known, std::string_view what,
                                       std::string_view key) {
  if (dice_for(context, known, what) != own_dice) return known;
  context.referee.tell("own_roll", "Roll this one yourself, or have it rolled for you with 'set dice.{} DICE'.", key);
  return std::nullopt;
}

}  // namespace

void begin_battle(RuleContext& context, Battle battle) {
  for (Member& member : context.state.crew) member.fate = member.is_fit() ? Fate::standing : Fate::benched;
  context.referee.tell("battle", "This turn's battle: {}.", describe(battle));
  context.state.battle = std::move(battle);
}

std::string describe(const Battle& battle) {
  if (battle.job) return formatted("job {} for {}", battle.job->number, battle.job->patron.name);
  static constexpr EnumMap<Mission, std::string_view> names{
      {"an opportunity mission", "a Patron's job", "the Quest", "a Rival", "the invasion"}};
  return std::string(battle.finale ? "the Quest's finale" : names[battle.mission]);
}

std::string describe(Ending ending) {
  static constexpr EnumMap<Ending, std::string_view> phrases{
      {"You won, and held the field", "You won, but left the field", "You did not win, but held the field",
       "You neither won nor held the field"}};
  return std::string(phrases[ending]);
}

Ending ending_of(const Battle& battle) {
  if (battle.won) return battle.held_field ? Ending::won : Ending::won_left;
  return battle.held_field ? Ending::held : Ending::lost;
}

void determine_deployment(RuleContext& context) {
  context.state.battle->deployment = battle_detail(context, BookTable::deployment);
}

void determine_objective(RuleContext& context) {
  Battle& battle = *context.state.battle;
  if (!battle.finale) {
    battle.objective = battle_detail(context, BookTable::objective);
    return;
  }
  battle.objective = "Straight-up Fight";
  context.referee.tell("finale_objective", "A finale needs no roll: {}.", battle.objective);
}

void determine_enemy(RuleContext& context) {
  Battle& battle = *context.state.battle;
  if (battle.mission == Mission::rival) {
    context.referee.tell("enemy", "You face your Rival, {}.", battle.enemy);
  } else {
    roll_enemy(context);
  }
  recall_enemy(context);
  if (battle.finale) {
    context.referee.tell(Voice::warning, "finale_enemy", "For the finale, field {} more of them, all Fearless.",
                         constants().quest.finale_opponents);
  }
}

void roll_initiative(RuleContext& context) {
  const auto dice = battle_dice(context, context.state.dice.initiative, "Seizing the Initiative", "initiative");
  if (!dice) return;
  const int total = roll_expression(*dice, "the initiative", context.referee);
  context.referee.tell("initiative", "Initiative: {} on {}, before your book's modifiers.", total, *dice);
}

void roll_reactions(RuleContext& context) {
  const auto dice = battle_dice(context, context.state.dice.reactions, "each figure's Reaction Roll", "reactions");
  if (!dice) return;
  std::vector<int> totals;
  for (const Member& member : context.state.crew) {
    if (member.fate == Fate::standing) totals.push_back(roll_expression(*dice, "the Reaction Roll", context.referee));
  }
  std::ranges::sort(totals);
  Words shown;
  for (const int total : totals) shown.push_back(std::to_string(total));
  context.referee.tell("reaction_roll", "Reaction dice: {}.", joined(shown));
  context.referee.tell("reaction_scores", "Reactions: {}.", scores_in_play(context.state, Ability::reactions));
}

}  // namespace starlane::five_parsecs
