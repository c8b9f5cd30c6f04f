#include "games/five_parsecs/turn.hpp"

#include <algorithm>

#include "games/five_parsecs/battle/battle.hpp"
#include "games/five_parsecs/book/constants.hpp"
#include "games/five_parsecs/book/lookup.hpp"
#include "games/five_parsecs/post_battle/post_battle.hpp"
#include "games/five_parsecs/travel/travel.hpp"
#include "games/five_parsecs/world/world.hpp"

namespace starlane::five_parsecs {
namespace {

bool every_turn(const State& /*state*/) { return true; }
bool fleeing(const State& state) { return state.flight == Flight::must_flee || state.flight == Flight::caught; }
bool not_caught(const State& state) { return state.flight != Flight::caught; }
bool travelled(const State& state) { return state.this_turn.travelled; }
bool flew_own_ship(const State& state) { return travelled(state) && state.ship; }
bool can_work(const State& state) { return not_caught(state) && anyone_fit(state); }
bool has_offers(const State& state) {
  return not_caught(state) && (state.new_offers > 0 || state.this_turn.choice_of_jobs);
}
bool has_kit(const State& state) {
  return not_caught(state) && (!holdings(state).empty() || (state.is_quick() && can_trade_again(state)));
}
bool has_rumors(const State& state) { return not_caught(state) && !state.quest && state.rumors > 0; }
bool has_rivals(const State& state) { return can_work(state) && !state.here().rivals.empty(); }
bool free_to_choose(const State& state) { return not_caught(state) && !state.battle; }
bool in_battle(const State& state) { return state.battle.has_value(); }
bool on_a_job(const State& state) { return state.battle && state.battle->job; }
bool on_the_quest(const State& state) { return state.battle && state.battle->mission == Mission::quest && state.quest; }
bool battle_pays(const State& state) { return state.battle && state.battle->mission != Mission::invasion; }
bool can_search(const State& state) { return battle_pays(state) && state.battle->held_field; }
bool can_pay_fee(const State& state) { return state.credits >= constants().training.fee; }
bool can_shop(const State& state) { return state.credits > Credits{} || !holdings(state).empty() || !state.ship; }

bool anyone_hurt(const State& state) {
  return std::ranges::any_of(state.crew, [](const Member& member) {
    return !member.is_fit() || member.fate == Fate::fell || member.fate == Fate::knocked_out;
  });
}
bool has_experience(const State& state) {
  return state.battle || std::ranges::any_of(state.crew, [](const Member& member) { return member.xp > 0; });
}
bool war_goes_on(const State& state) {
  return std::ranges::any_of(state.worlds, [&](const auto& world) { return at_war(state, world.first); });
}

bool always(const State& /*state*/, const Setting& /*setting*/) { return true; }
bool if_bills(const State& state, const Setting& /*setting*/) { return has_bills(state); }
bool if_kit_to_sort(const State& state, const Setting& /*setting*/) {
  return !state.is_quick() || !state.stash.empty() || can_trade_again(state);
}
bool if_upgrades(const State& state, const Setting& setting) {
  return std::ranges::any_of(state.crew, [&](const Member& member) { return can_upgrade(state, setting, member); });
}

/// A reminder is kept until the end of its turn, so that it stays above the menu.
void give_reminders(RuleContext& context) {
  State& state = context.state;
  std::erase_if(state.reminders, [&](const Reminder& old) { return old.turn < state.turn; });
  for (const Reminder& due : state.reminders) {
    if (due.turn == state.turn) context.referee.tell(Voice::warning, "reminder", "Reminder: {}", due.text);
  }
}

void start_next_turn(RuleContext& context) {
  State& state = context.state;
  context.referee.tell("turn_ended", "Turn {} ends with {} and a crew of {}.", state.turn, state.credits,
                       state.crew_size());
  adjust(state.turn, 1);
  state.battle.reset();
  state.this_turn = {};
  for (Member& member : state.crew) {
    if (member.task) member.last_task = member.task;
    member.task.reset();
    member.fate = Fate::standing;
    member.fled_in_round = 0;
  }
  const auto too_late = [&](const Job& job) { return job.last_turn && *job.last_turn < state.turn; };
  for (const Job& job : state.jobs) {
    if (too_late(job))
      context.referee.tell("job_lapsed", "Time has run out on job {} for {}.", job.number, job.patron.name);
  }
  std::erase_if(state.jobs, too_late);
  give_reminders(context);
}

Step step_after(RuleContext& context, Step step) {
  if (step == Step::galactic_war) {
    start_next_turn(context);
    return Step::flee_invasion;
  }
  if (step == Step::end_phase && context.state.battle) {
    adjust(context.state.battle->round, 1);
    return Step::reactions;
  }
  return static_cast<Step>(static_cast<int>(step) + 1);
}

}  // namespace

const StepRule& rule_of(Step step) {
  static constexpr EnumMap<Step, StepRule> rules{{{
      {"Start", "Muster", every_turn, nullptr, always},
      {"Travel 1", "Flee the invasion", fleeing, flee_invasion},
      {"Travel 2", "Stay or go", not_caught, nullptr, always},
      {"Travel 3", "Starship travel event", flew_own_ship, resolve_table<BookTable::travel_events>},
      {"Travel 4", "Arrival", travelled, arrive},
      {"World 1", "Upkeep and repairs", not_caught, pay_upkeep, if_bills, charge_interest},
      {"World 2", "Crew tasks", can_work, nullptr, always, resolve_tasks},
      {"World 3", "Job offers", has_offers, determine_job_offers},
      {"World 4", "Equipment", has_kit, nullptr, if_kit_to_sort},
      {"World 5", "Rumors", has_rumors, resolve_rumors},
      {"World 6", "Check for Rivals", has_rivals, check_for_rivals},
      {"World 6", "Choose your battle", free_to_choose, nullptr, always},
      {"Readying 1", "Deployment conditions", in_battle, determine_deployment},
      {"Readying 2", "The objective", in_battle, determine_objective},
      {"Readying 3", "The enemy", in_battle, determine_enemy},
      {"Readying 4", "Set up the battlefield", in_battle, nullptr, always},
      {"Battle 1", "Seize the initiative", in_battle, nullptr, always},
      {"Battle 2", "Reaction Roll", in_battle, nullptr, always},
      {"Battle 3", "Actions", in_battle, nullptr, always},
      {"Battle 4", "Snap Fire", in_battle, nullptr, always},
      {"Battle 5", "End Phase", in_battle, nullptr, always},
      {"Battle 6", "End of the battle", in_battle, nullptr, always},
      {"Post-battle 1", "Rival status", in_battle, resolve_rival_status},
      {"Post-battle 2", "Patron status", on_a_job, resolve_patron_status},
      {"Post-battle 3", "Quest progress", on_the_quest, determine_quest_progress},
      {"Post-battle 4", "Get paid", battle_pays, get_paid},
      {"Post-battle 5", "Battlefield finds", can_search, resolve_table<BookTable::battlefield_finds>},
      {"Post-battle 6", "Check for invasion", battle_pays, check_for_invasion},
      {"Post-battle 7", "Loot", battle_pays, gather_loot},
      {"Post-battle 8", "Injuries and recovery", anyone_hurt, determine_injuries},
      {"Post-battle 9", "Experience and upgrades", has_experience, earn_experience, if_upgrades},
      {"Post-battle 10", "Advanced Training", can_pay_fee, nullptr, always},
      {"Post-battle 11", "Purchases", can_shop, nullptr, always},
      {"Post-battle 12", "Campaign event", every_turn, resolve_table<BookTable::campaign_events>},
      {"Post-battle 13", "Character event", every_turn, roll_character_event},
      {"Post-battle 14", "Galactic War", war_goes_on, check_galactic_war},
  }}};
  return rules[step];
}

std::string step_heading(const State& state) {
  const StepRule& rule = rule_of(state.step);
  if (state.step == Step::muster) return std::string(rule.title);
  if (is_battle_round(state.step)) return formatted("Round {}: {}", state.battle->round, rule.title);
  return formatted("{}: {}", rule.number, rule.title);
}

void begin_step(RuleContext& context) {
  const StepRule& rule = rule_of(context.state.step);
  // The `set` command can put the campaign on a step that does not apply.
  if (rule.applies(context.state)) {
    // A step with no automatic part needs no heading, because the prompt shows it.
    if (rule.begins != nullptr) {
      context.referee.tell(Voice::heading, "step", "{}", step_heading(context.state));
      rule.begins(context);
    }
    context.state.waiting = rule.waits != nullptr && rule.waits(context.state, context.setting);
  }
  if (!context.state.waiting && !context.state.crew.empty()) end_step(context);
}

void end_step(RuleContext& context) {
  Step step = context.state.step;
  if (rule_of(step).ends != nullptr) rule_of(step).ends(context);
  do {
    step = step_after(context, step);
  } while (!rule_of(step).applies(context.state));
  go_to(context.state, step);
}

void end_spending(RuleContext& context) {
  context.state.step = Step::purchases;
  end_step(context);
}

void go_to(State& state, Step step) {
  state.step = step;
  state.waiting = false;
}

}  // namespace starlane::five_parsecs
