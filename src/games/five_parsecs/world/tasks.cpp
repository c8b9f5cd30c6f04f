#include <algorithm>

#include "games/five_parsecs/book/constants.hpp"
#include "games/five_parsecs/book/lookup.hpp"
#include "games/five_parsecs/effects/roster_changes.hpp"
#include "games/five_parsecs/world/world.hpp"

namespace starlane::five_parsecs {
namespace {

int workers_on(const State& state, Task task) { return static_cast<int>(members_on(state, task).size()); }

std::vector<Holding> broken_items(const State& state) {
  std::vector<Holding> broken = holdings(state);
  std::erase_if(broken, [](const Holding& holding) { return !holding.item.broken; });
  return broken;
}

void find_a_patron(RuleContext& context) {
  const auto& rule = constants().tasks;
  const int looking = workers_on(context.state, Task::patron);
  if (looking == 0) return;
  const auto contacts = static_cast<int>(context.state.here().patrons.size());
  const int roll = context.referee.roll(6, "finding a Patron");
  int total = roll + looking + contacts;
  context.referee.tell("patron_roll", "Find a Patron: rolled {} + {} looking + {} = {}.", roll, looking,
                       counted(contacts, "old Patron"), total);
  const std::string odds =
      formatted("You have {}; {} finds a job and {} a choice of two.", total, rule.one_job, rule.two_jobs);
  total += buy_bonus(context, "patron_credits", odds, rule.two_jobs - total);
  if (total >= rule.two_jobs) {
    context.state.this_turn.choice_of_jobs = true;
    context.referee.tell(Voice::good, "two_jobs", "Two Patrons have work for you.");
  } else if (total >= rule.one_job) {
    context.state.new_offers = std::min(context.state.new_offers + 1, max_amount);
    context.referee.tell(Voice::good, "one_job", "A Patron has work for you.");
  } else {
    context.referee.tell("no_job", "Nobody is hiring.");
  }
}

void train(RuleContext& context) {
  for (Member& member : context.state.crew) {
    if (member.task != Task::train) continue;
    adjust(member.xp, constants().tasks.training_xp);
    context.referee.tell(Voice::good, "trained", "{} trains, and has {} XP.", member.name, member.xp);
  }
}

/// Rolls once for each member on the task, skipping any who died from an earlier roll.
void roll_for_each(RuleContext& context, Task task, BookTable table) {
  for (const std::string& id : members_on(context.state, task)) {
    if (member_with(context.state, id) != nullptr) resolve(context, table, id);
  }
}

void trade(RuleContext& context) {
  const Credits price = constants().tasks.extra_trade;
  roll_for_each(context, Task::trade, BookTable::trade);
  // At the quick pace, further rolls are a move of the Equipment step.
  while (!context.state.is_quick() && can_trade_again(context.state)) {
    const std::string prompt = formatted("Pay {} of your {} for another Trade roll?", price, context.state.credits);
    if (!context.referee.ask_yes_no("trade_again", prompt)) return;
    trade_again(context);
  }
}

void recruit(RuleContext& context) {
  const int places = constants().tasks.full_crew - context.state.crew_size();
  const int recruits = std::min(places, workers_on(context.state, Task::recruit));
  for (int count = 0; count < recruits; ++count) enlist(context, {});
}

void track(RuleContext& context) {
  const int target = constants().tasks.track;
  const int trackers = workers_on(context.state, Task::track);
  if (trackers == 0 || context.state.here().rivals.empty()) return;
  const std::string odds = formatted("Tracking needs {} on d6 + {}.", target, trackers);
  const int bonus = trackers + buy_bonus(context, "track_credits", odds, target - trackers - 1);
  const int roll = context.referee.roll(6, "tracking a Rival");
  context.state.this_turn.rival_located = roll + bonus >= target;
  if (context.state.this_turn.rival_located) {
    context.referee.tell(Voice::good, "rival_located", "Track: rolled {} + {}. You may fight any one Rival this turn.",
                         roll, bonus);
  } else {
    context.referee.tell("trail_cold", "Track: rolled {} + {}. The trail is cold.", roll, bonus);
  }
}

void repair_one(RuleContext& context, const Member& member, const std::vector<Holding>& broken) {
  const auto& rule = constants().tasks;
  const Holding work = ask_holding(context, "repair_item", formatted("What does {} work on?", member.name), broken);
  const int skill = member.scores[Ability::savvy] + (member.origin == Origin::engineer ? rule.engineer_bonus : 0);
  const std::string odds =
      formatted("{} needs {} on d6 + {} to mend {}.", member.name, rule.repair, skill, work.item.name);
  const int bonus = skill + buy_bonus(context, "repair_credits", odds, rule.repair - skill - rule.ruins_item - 1);
  const int roll = context.referee.roll(6, "a repair");
  if (roll <= rule.ruins_item) {
    remove_item(context.state, work);
    context.referee.tell(Voice::bad, "item_ruined", "Repair: rolled a natural {}. {} is scrap.", roll, work.item.name);
  } else if (roll + bonus >= rule.repair) {
    items_of(context.state, work.holder)[work.index].broken = false;
    context.referee.tell(Voice::good, "item_repaired", "Repair: rolled {} + {}. {} works again.", roll, bonus,
                         work.item.name);
  } else {
    context.referee.tell("repair_failed", "Repair: rolled {} + {}. {} is still broken.", roll, bonus, work.item.name);
  }
}

void repair_kit(RuleContext& context) {
  for (const Member& member : context.state.crew) {
    if (member.task != Task::repair) continue;
    const std::vector<Holding> broken = broken_items(context.state);
    if (!broken.empty()) repair_one(context, member, broken);
  }
}

}  // namespace

std::string_view task_phrase(Task task) {
  static constexpr EnumMap<Task, std::string_view> phrases{
      {"look for a Patron", "train", "trade", "recruit", "explore", "track a Rival", "repair kit", "act as a decoy"}};
  return phrases[task];
}

std::string task_obstacle(const State& state, Task task) {
  const int full = constants().tasks.full_crew;
  if (task == Task::recruit && state.crew_size() >= full) {
    return formatted("recruiting stops at a crew of {}; if your book grants you another, 'enlist' them", full);
  }
  if ((task == Task::track || task == Task::decoy) && state.here().rivals.empty()) return "you have no Rivals here";
  if (task == Task::repair && broken_items(state).empty()) return "nothing is broken";
  return {};
}

bool can_trade_again(const State& state) {
  return workers_on(state, Task::trade) > 0 && state.credits >= constants().tasks.extra_trade;
}

void trade_again(RuleContext& context) {
  transact(context, -constants().tasks.extra_trade, "extra_trade", "Another Trade roll");
  resolve(context, BookTable::trade, members_on(context.state, Task::trade).front());
}

void resolve_tasks(RuleContext& context) {
  find_a_patron(context);
  train(context);
  trade(context);
  recruit(context);
  roll_for_each(context, Task::explore, BookTable::exploration);
  track(context);
  repair_kit(context);
  // The decoy task has no roll; `check_for_rivals` counts it.
}

}  // namespace starlane::five_parsecs
