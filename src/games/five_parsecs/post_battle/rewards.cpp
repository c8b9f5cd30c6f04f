#include <algorithm>

#include "games/five_parsecs/book/constants.hpp"
#include "games/five_parsecs/book/lookup.hpp"
#include "games/five_parsecs/effects/apply_effects.hpp"
#include "games/five_parsecs/post_battle/post_battle.hpp"

namespace starlane::five_parsecs {
namespace {

void settle_with_rival(RuleContext& context, const std::string& name) {
  Words& rivals = context.state.here().rivals;
  const auto rival = std::ranges::find(rivals, name);
  if (rival == rivals.end()) return;
  const bool ended = context.referee.ask_yes_no(
      "rivalry_ends", formatted("You drove off {}. By your book, is the rivalry over?", name));
  if (ended) rivals.erase(rival);
  context.referee.tell(ended ? "rival_removed" : "rival_stays", "{}: {} your Rival.", name,
                       ended ? "no longer" : "still");
}

/// The first option is the default, and keeping a contact costs nothing.
bool wants_contact(RuleContext& context, const Patron& patron) {
  return context.state.is_quick() ||
         context.referee.ask(
             {"keep_patron", formatted("Keep {} as a contact?", patron.name), {{"yes", "Yes"}, {"no", "No"}}}) == 0;
}

int roll_pay(RuleContext& context, const Battle& battle) {
  int die = context.referee.roll(6, "pay");
  if (battle.ends_the_quest()) {
    const int second = context.referee.roll(6, "pay");
    context.referee.tell("pay_roll", "A finished Quest pays the better of {} and {}, plus {}.", die, second,
                         constants().quest.finale_pay);
    die = std::max(die, second);
  }
  if (battle.won && battle.mission != Mission::rival && die < constants().least_winning_pay) {
    context.referee.tell("pay_roll", "A win lifts the roll of {} to {}.", die, constants().least_winning_pay);
    die = constants().least_winning_pay;
  }
  return die + (battle.ends_the_quest() ? constants().quest.finale_pay : 0);
}

}  // namespace

void resolve_rival_status(RuleContext& context) {
  const Battle& battle = *context.state.battle;
  if (!battle.held_field) {
    context.referee.tell("no_new_rival", "You did not hold the field, so nothing changes.");
  } else if (battle.mission == Mission::rival) {
    settle_with_rival(context, battle.enemy);
  } else if (const int roll = context.referee.roll(6, "a new Rival"); roll <= constants().new_rival) {
    context.referee.tell("grudge", "Rolled {}: they bear a grudge.", roll);
    gain_rival(context, battle.enemy);
  } else {
    context.referee.tell("no_new_rival", "Rolled {}: no new Rival.", roll);
  }
}

void resolve_patron_status(RuleContext& context) {
  const Battle& battle = *context.state.battle;
  const Job& job = *battle.job;
  if (!battle.won) {
    context.referee.tell("job_failed", "The job for {} failed.", job.patron.name);
  } else if (job.one_time) {
    context.referee.tell("one_time", "It was a One-time Contract, so you gain no contact.");
  } else if (wants_contact(context, job.patron)) {
    gain_patron(context, job.patron);
  }
}

void determine_quest_progress(RuleContext& context) {
  const auto& rule = constants().quest;
  const Battle& battle = *context.state.battle;
  if (battle.ends_the_quest()) {
    context.state.quest.reset();
    context.referee.tell(Voice::good, "quest_finished", "The Quest is finished.");
    return;
  }
  if (battle.finale) {
    context.referee.ruling("only a win finishes the finale");
    context.referee.tell("finale_failed", "The finale is still to be won.");
    return;
  }
  Quest& quest = *context.state.quest;
  const int roll = context.referee.roll(6, "Quest progress");
  const int score = roll + quest.rumors + (battle.won ? 0 : rule.not_won);
  const std::string sum = formatted("Rolled {} + {}{} = {}", roll, counted(quest.rumors, "Quest Rumor"),
                                    battle.won ? "" : formatted(" - {} for not winning", -rule.not_won), score);
  if (score >= rule.finale) {
    quest.finale = true;
    context.referee.tell(Voice::good, "quest_finale", "{}: the next Quest battle is the finale.", sum);
  } else if (score >= rule.closer) {
    context.referee.tell(Voice::good, "quest_closer", "{}: a fresh lead.", sum);
    gain_rumors(context, 1);
  } else {
    context.referee.tell("quest_dead_end", "{}: no progress.", sum);
  }
}

void get_paid(RuleContext& context) {
  const Battle& battle = *context.state.battle;
  const Credits pay{roll_pay(context, battle)};
  transact(context, pay, "battle_pay", "Pay for the battle");
  if (!battle.job) return;
  if (battle.job->danger_pay > Credits{}) transact(context, battle.job->danger_pay, "danger_pay", "Danger Pay");
  if (battle.won) apply_outcome(context, {battle.job->benefits, {}}, "The Patron's Benefit");
}

void check_for_invasion(RuleContext& context) {
  const auto& rule = constants().invasion;
  Battle& battle = *context.state.battle;
  if (!battle.invasion_threat) {
    battle.invasion_threat = context.referee.ask_yes_no(
        "invasion_threat", formatted("Does your book call {} an Invasion Threat?", battle.enemy));
    if (context.state.is_quick()) context.state.enemies[key_for(battle.enemy)].invasion_threat = battle.invasion_threat;
  }
  if (!*battle.invasion_threat) {
    context.referee.tell("no_threat", "This enemy brings no invasion.");
    return;
  }
  const int roll = context.referee.roll(2, 6, "invasion");
  const int score = roll + (battle.evidence ? rule.evidence : 0) + (battle.held_field ? rule.held_field : 0);
  context.referee.tell("invasion_roll", "Rolled {}{}{} = {}; {} or more is an invasion.", roll,
                       battle.evidence ? formatted(" + {} for the evidence", rule.evidence) : "",
                       battle.held_field ? formatted(" - {} for holding the field", -rule.held_field) : "", score,
                       rule.target);
  if (score >= rule.target) invade(context);
}

void gather_loot(RuleContext& context) {
  const int rolls = context.state.battle->ends_the_quest() ? constants().quest.finale_loot : 1;
  for (int count = 0; count < rolls; ++count) resolve(context, BookTable::loot);
}

}  // namespace starlane::five_parsecs
