#include "games/five_parsecs/world/upkeep.hpp"

#include <algorithm>

#include "games/five_parsecs/battle/battle.hpp"
#include "games/five_parsecs/book/figures.hpp"
#include "games/five_parsecs/book/lookup.hpp"

namespace starlane::five_parsecs {
namespace {

/// Marks change the job, words describe it, and any other effect waits for its success.
void add_terms(Job& job, const Outcome& outcome, std::string_view heading) {
  job.one_time = job.one_time || outcome.has(EffectKind::one_time);
  job.patron.persistent = job.patron.persistent || outcome.has(EffectKind::persistent);
  for (const Effect& effect : outcome.effects) {
    if (!belongs_to_a_step(effect.kind)) job.benefits.push_back(effect);
  }
  Words words = outcome.words;
  if (!outcome.row.empty()) words.insert(words.begin(), outcome.row);
  if (!words.empty()) job.terms.push_back(formatted("{}: {}", heading, joined(words, ", ")));
}

Job determine_job(Desk& desk) {
  State& state = desk.state;
  adjust(state.jobs_offered, 1);
  Job job{.number = state.jobs_offered};
  const std::string about = formatted("job {}", job.number);
  const Outcome patron = consult(desk, BookTable::patron, about);
  job.patron.name = joined(patron.words, ", ");
  add_terms(job, {patron.effects, {}}, "Patron");
  for (const Patron& known : state.here().patrons) {
    if (known.persistent && folded(known.name) == folded(job.patron.name)) job.patron.persistent = true;
  }
  const int turns = consult_number(desk, BookTable::time_frame, EffectKind::turns,
                                   "How many turns do you have, counting this one? 0 is no limit.");
  job.last_turn = turns > 0 ? state.turn + turns - 1 : 0;
  job.danger_pay = Credits{consult_number(desk, BookTable::danger_pay, EffectKind::credits, "How many credits?")};
  for (const BookTable table : {BookTable::benefits, BookTable::hazards, BookTable::conditions}) {
    add_terms(job, consult(desk, table, about), use_of(table).title);
  }
  desk.referee.tell(Voice::good, "job_offered", "{}.", describe(job));
  return job;
}

}  // namespace

Credits upkeep_for(int crew_size) {
  const auto& upkeep = figures().upkeep;
  if (crew_size < upkeep.from_crew) return {};
  return upkeep.credits + upkeep.each_extra * std::max(0, crew_size - upkeep.covers_crew);
}

Credits interest_on(Credits debt) {
  if (debt == Credits{}) return {};
  return debt >= figures().debt.heavy_from ? figures().debt.heavy_interest : figures().debt.interest;
}

void pay_upkeep(Desk& desk) {
  State& state = desk.state;
  const Credits upkeep = upkeep_for(state.crew_size());
  transact(desk, -upkeep, "upkeep",
           formatted("{} for a crew of {}", upkeep > Credits{} ? "Upkeep" : "No upkeep", state.crew_size()));
  if (state.ship && state.ship->damage > 0) {
    adjust(state.ship->damage, -figures().hull.free_points);
    desk.referee.tell("free_repair", "The crew patches the hull; damage is down to {}.", state.ship->damage);
  }
}

bool has_bills(const State& state) {
  const bool ship_needs_money = state.ship && (state.ship->debt > Credits{} || state.ship->damage > 0);
  const bool someone_is_sick =
      std::any_of(state.crew.begin(), state.crew.end(), [](const Member& member) { return !member.is_fit(); });
  return (ship_needs_money && state.credits > Credits{}) ||
         (someone_is_sick && state.credits >= figures().medical_care);
}

void pay_debt(Desk& desk, int credits) {
  Ship& ship = *desk.state.ship;
  ship.debt -= Credits{credits};
  transact(desk, -Credits{credits}, "debt_paid", formatted("A payment on the ship, leaving {} to pay", ship.debt));
}

void repair_hull(Desk& desk, int points) {
  Ship& ship = *desk.state.ship;
  ship.damage -= points;
  transact(desk, -figures().hull.credits_a_point * points, "hull_repaired",
           formatted("Hull repairs, leaving {} of damage", counted(ship.damage, "point")));
}

void buy_medical_care(Desk& desk, Member& patient) {
  --patient.sick_bay;
  transact(desk, -figures().medical_care, "medical_care",
           formatted("Care for {}, who has {} left in Sick Bay", patient.name, counted(patient.sick_bay, "turn")));
}

void charge_interest(Desk& desk) {
  if (!desk.state.ship || desk.state.ship->debt == Credits{}) return;
  Credits& debt = desk.state.ship->debt;
  const Credits interest = interest_on(debt);
  adjust(debt, interest);
  desk.referee.tell("interest", "The ship's debt grows by {}, to {}.", interest, debt);
}

void determine_job_offers(Desk& desk) {
  State& state = desk.state;
  if (state.this_turn.choice_of_jobs) {
    Job first = determine_job(desk);
    Job second = determine_job(desk);
    first.instead_of = second.number;
    second.instead_of = first.number;
    desk.referee.tell("either_job", "You may take job {} or job {}.", first.number, second.number);
    state.jobs.insert(state.jobs.end(), {first, second});
  }
  for (; state.new_offers > 0; --state.new_offers) state.jobs.push_back(determine_job(desk));
}

std::string describe(const Job& job) {
  Words parts{formatted("{} Danger Pay", job.danger_pay)};
  if (job.last_turn > 0) parts.push_back(formatted("by turn {}", job.last_turn));
  if (job.one_time) parts.emplace_back("one-time");
  if (job.patron.persistent) parts.emplace_back("persistent");
  for (const Effect& benefit : job.benefits) parts.push_back(to_string(benefit) + " on success");
  Words clauses = job.terms;
  clauses.insert(clauses.begin(), joined(parts, ", "));
  return formatted("Job {} for {}: {}", job.number, job.patron.name, joined(clauses, "; "));
}

void resolve_rumors(Desk& desk) {
  State& state = desk.state;
  const int roll = desk.referee.roll(6, "Rumors");
  if (roll > state.rumors) {
    desk.referee.tell("no_quest", "Rolled {} against {}: no Quest yet.", roll, counted(state.rumors, "Rumor"));
    return;
  }
  desk.referee.tell(Voice::good, "quest", "Rolled {} against {}: you have a Quest.", roll,
                    counted(state.rumors, "Rumor"));
  state.rumors = 0;
  state.quest = Quest{};
}

void check_for_rivals(Desk& desk) {
  const Words& rivals = desk.state.here().rivals;
  const auto count = static_cast<int>(rivals.size());
  const auto decoys = static_cast<int>(doing(desk.state, Task::decoy).size());
  const int roll = desk.referee.roll(6, "Rivals");
  const std::string sum = formatted("Rolled {}{} against {}", roll,
                                    decoys > 0 ? formatted(" + {} for decoys", decoys) : "", counted(count, "Rival"));
  if (roll + decoys > count) {
    desk.referee.tell("rivals_avoided", "{}: they miss you.", sum);
    return;
  }
  if (count > 1) desk.referee.ruling("chance says which Rival it is.");
  const std::string rival = desk.referee.pick_from(rivals);
  desk.referee.tell(Voice::bad, "rival_attack", "{}: you are found by {}, and must fight.", sum, rival);
  begin_battle(desk, {.mission = Mission::rival, .enemy = rival});
}

}  // namespace starlane::five_parsecs
