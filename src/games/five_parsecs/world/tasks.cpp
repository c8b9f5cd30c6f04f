#include "games/five_parsecs/world/tasks.hpp"

#include <algorithm>

#include "games/five_parsecs/book/figures.hpp"
#include "games/five_parsecs/book/lookup.hpp"
#include "games/five_parsecs/effects/belongings.hpp"

namespace starlane::five_parsecs {
namespace {

int hands_on(const State& state, Task task) { return static_cast<int>(doing(state, task).size()); }

std::vector<Holding> broken_items(const State& state) {
  std::vector<Holding> broken = holdings(state);
  std::erase_if(broken, [](const Holding& holding) { return !holding.item.broken; });
  return broken;
}

void find_a_patron(Desk& desk) {
  const auto& rule = figures().tasks;
  const int looking = hands_on(desk.state, Task::patron);
  if (looking == 0) return;
  const auto contacts = static_cast<int>(desk.state.here().patrons.size());
  const int roll = desk.referee.roll(6, "finding a Patron");
  int total = roll + looking + contacts;
  desk.referee.tell("patron_roll", "Find a Patron: rolled {} + {} looking + {} = {}.", roll, looking,
                    counted(contacts, "old Patron"), total);
  const std::string odds =
      formatted("You have {}; {} finds a job and {} a choice of two.", total, rule.one_job, rule.two_jobs);
  total += buy_bonus(desk, "patron_credits", odds, rule.two_jobs - total);
  if (total >= rule.two_jobs) {
    desk.state.this_turn.choice_of_jobs = true;
    desk.referee.tell(Voice::good, "two_jobs", "Two Patrons have work for you.");
  } else if (total >= rule.one_job) {
    desk.state.new_offers = std::min(desk.state.new_offers + 1, max_amount);
    desk.referee.tell(Voice::good, "one_job", "A Patron has work for you.");
  } else {
    desk.referee.tell("no_job", "Nobody is hiring.");
  }
}

void train(Desk& desk) {
  for (Member& member : desk.state.crew) {
    if (member.task != Task::train) continue;
    adjust(member.xp, figures().tasks.training_xp);
    desk.referee.tell(Voice::good, "trained", "{} trains, and has {} XP.", member.name, member.xp);
  }
}

/// A roll for each member on the task, unless an earlier roll did away with them.
void roll_for_each(Desk& desk, Task task, BookTable table) {
  for (const std::string& id : doing(desk.state, task)) {
    if (member_with(desk.state, id) != nullptr) resolve(desk, table, id);
  }
}

void trade(Desk& desk) {
  const Credits price = figures().tasks.extra_trade;
  roll_for_each(desk, Task::trade, BookTable::trade);
  while (hands_on(desk.state, Task::trade) > 0 && desk.state.credits >= price) {
    const std::string prompt = formatted("Pay {} of your {} for another Trade roll?", price, desk.state.credits);
    if (!desk.referee.ask_yes_no("trade_again", prompt)) return;
    transact(desk, -price, "extra_trade", "Another Trade roll");
    resolve(desk, BookTable::trade, doing(desk.state, Task::trade).front());
  }
}

void recruit(Desk& desk) {
  const int places = figures().tasks.full_crew - desk.state.crew_size();
  const int recruits = std::min(places, hands_on(desk.state, Task::recruit));
  for (int count = 0; count < recruits; ++count) enlist(desk, {});
}

void track(Desk& desk) {
  const int target = figures().tasks.track;
  const int trackers = hands_on(desk.state, Task::track);
  if (trackers == 0 || desk.state.here().rivals.empty()) return;
  const std::string odds = formatted("Tracking needs {} on d6 + {}.", target, trackers);
  const int bonus = trackers + buy_bonus(desk, "track_credits", odds, target - trackers - 1);
  const int roll = desk.referee.roll(6, "tracking a Rival");
  desk.state.this_turn.rival_located = roll + bonus >= target;
  if (desk.state.this_turn.rival_located) {
    desk.referee.tell(Voice::good, "rival_located", "Track: rolled {} + {}. You may fight any one Rival this turn.",
                      roll, bonus);
  } else {
    desk.referee.tell("trail_cold", "Track: rolled {} + {}. The trail is cold.", roll, bonus);
  }
}

void repair_one(Desk& desk, const Member& member, const std::vector<Holding>& broken) {
  const auto& rule = figures().tasks;
  const Holding work = ask_holding(desk, "repair_item", formatted("What does {} work on?", member.name), broken);
  const int skill = member.scores[Ability::savvy] + (member.origin == Origin::engineer ? rule.engineer_bonus : 0);
  const std::string odds =
      formatted("{} needs {} on d6 + {} to mend {}.", member.name, rule.repair, skill, work.item.name);
  const int bonus = skill + buy_bonus(desk, "repair_credits", odds, rule.repair - skill - rule.ruins_item - 1);
  const int roll = desk.referee.roll(6, "a repair");
  if (roll <= rule.ruins_item) {
    remove_item(desk.state, work);
    desk.referee.tell(Voice::bad, "item_ruined", "Repair: rolled a natural {}. {} is scrap.", roll, work.item.name);
  } else if (roll + bonus >= rule.repair) {
    items_of(desk.state, work.holder)[work.index].broken = false;
    desk.referee.tell(Voice::good, "item_repaired", "Repair: rolled {} + {}. {} works again.", roll, bonus,
                      work.item.name);
  } else {
    desk.referee.tell("repair_failed", "Repair: rolled {} + {}. {} is still broken.", roll, bonus, work.item.name);
  }
}

void repair_kit(Desk& desk) {
  for (const Member& member : desk.state.crew) {
    if (member.task != Task::repair) continue;
    const std::vector<Holding> broken = broken_items(desk.state);
    if (!broken.empty()) repair_one(desk, member, broken);
  }
}

}  // namespace

std::string_view doing_what(Task task) {
  static constexpr EnumMap<Task, std::string_view> phrases{
      {"look for a Patron", "train", "trade", "recruit", "explore", "track a Rival", "repair kit", "act as a decoy"}};
  return phrases[task];
}

std::string task_obstacle(const State& state, Task task) {
  const int full = figures().tasks.full_crew;
  if (task == Task::recruit && state.crew_size() >= full) {
    return formatted("recruiting stops at a crew of {}; if your book grants you another, 'enlist' them", full);
  }
  if ((task == Task::track || task == Task::decoy) && state.here().rivals.empty()) return "you have no Rivals here";
  if (task == Task::repair && broken_items(state).empty()) return "nothing is broken";
  return {};
}

void resolve_tasks(Desk& desk) {
  find_a_patron(desk);
  train(desk);
  trade(desk);
  recruit(desk);
  roll_for_each(desk, Task::explore, BookTable::exploration);
  track(desk);
  repair_kit(desk);
  // Decoys count when the Rivals are checked for.
}

}  // namespace starlane::five_parsecs
