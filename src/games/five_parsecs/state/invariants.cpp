#include "games/five_parsecs/state/invariants.hpp"

#include "engine/invariant_check.hpp"
#include "games/five_parsecs/book/dice.hpp"
#include "games/five_parsecs/book/kept_rows.hpp"
#include "games/five_parsecs/state/roster.hpp"

namespace starlane::five_parsecs {
namespace {

void check_member(InvariantCheck& audit, const Member& member) {
  audit.require(!member.id.empty() && member.id == slug(member.id), "'{}' is not an id: use lower case and dashes",
                member.id);
  audit.require(member.id != stash_id, "'{}' cannot be a character's id", member.id);
  audit.require(!trimmed(member.name).empty(), "'{}' needs a name", member.id);
  for (const Ability ability : every<Ability>()) audit.within(id_of(ability), member.scores[ability], 0, max_value);
  audit.within("xp", member.xp, 0, max_value);
  audit.within("sick_bay", member.sick_bay, 0, max_value);
}

void check_job(InvariantCheck& audit, const Job& job) {
  audit.within("danger_pay", job.danger_pay.amount(), 0, max_value);
  audit.within("last_turn", job.last_turn.value_or(1), 1, max_value + max_amount);
}

void check_ship(InvariantCheck& audit, const Ship& ship) {
  audit.within("hull", ship.hull, 0, max_value);
  audit.within("damage", ship.damage, 0, max_value);
  audit.within("debt", ship.debt.amount(), 0, max_value);
}

void check_dice(InvariantCheck& audit, const std::string& dice) {
  audit.require(dice.empty() || dice == own_dice || is_dice(dice), "'{}' is neither dice, such as 2d6, nor 'own'",
                dice);
}

void check_book(InvariantCheck& audit, const State& state) {
  for (const std::string& dice : state.dice.tables.values) check_dice(audit, dice);
  check_dice(audit, state.dice.initiative);
  check_dice(audit, state.dice.reactions);
  audit.within("fare", state.book.fare, 0, max_amount);
  audit.within("fare_with_ship", state.book.fare_with_ship.value_or(0), 0, max_amount);
  audit.within("fare_without_ship", state.book.fare_without_ship.value_or(0), 0, max_amount);
  const std::string fault = fault_in_kept_rows(state);
  audit.require(fault.empty(), "{}", fault);
  for (const auto xp : state.book.awards.values) audit.within("an XP award", xp.value_or(0), 0, max_amount);
  for (const auto xp : state.book.upgrades.values) audit.within("an upgrade's cost", xp.value_or(0), 0, max_amount);
  for (const auto& [course, cost] : state.courses) audit.within(course, cost, 0, max_amount);
}

}  // namespace

std::optional<std::string> broken_invariant(const State& state) {
  InvariantCheck audit;
  audit.within("turn", state.turn, 1, max_value);
  audit.within("credits", state.credits.amount(), 0, max_value);
  audit.within("rumors", state.rumors, 0, max_value);
  audit.within("new_offers", state.new_offers, 0, max_amount);
  audit.within("jobs_offered", state.jobs_offered, 0, max_value);
  audit.within("sold", state.this_turn.sold, 0, max_value);
  audit.within("the size of the crew", state.crew_size(), 0, max_crew);
  audit.require(state.worlds.contains(state.location), "'{}' is not among the worlds; 'travel' there instead",
                state.location);
  const bool on_the_table = state.step >= Step::deployment && state.step <= Step::loot;
  audit.require(state.battle || !on_the_table, "{} needs a battle; start from choose-battle", id_of(state.step));
  for (const Member& member : state.crew) check_member(audit, member);
  audit.require(std::ranges::count_if(state.crew, &Member::is_captain) <= 1, "a crew has only one captain");
  for (const Reminder& due : state.reminders) audit.within("a reminder's turn", due.turn, 1, max_value + max_amount);
  for (const Job& job : state.jobs) check_job(audit, job);
  if (state.ship) check_ship(audit, *state.ship);
  if (state.quest) audit.within("the Quest's rumors", state.quest->rumors, 0, max_value);
  if (state.battle) audit.within("round", state.battle->round, 1, max_value);
  if (state.battle && state.battle->job) check_job(audit, *state.battle->job);
  check_book(audit, state);
  return audit.complaint();
}

}  // namespace starlane::five_parsecs
