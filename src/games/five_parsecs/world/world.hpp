#pragma once

#include <string>
#include <string_view>

#include "games/five_parsecs/rule_context.hpp"

namespace starlane::five_parsecs {

// World step 1 is upkeep and repairs.

Credits upkeep_for(int crew_size);
Credits interest_on(Credits debt);

/// Pays the crew's upkeep and makes the free hull repair.
void pay_upkeep(RuleContext& context);
/// Whether there is a debt, a repair or a cure that the crew has credits for.
bool has_bills(const State& state);
void pay_debt(RuleContext& context, int credits);
void repair_hull(RuleContext& context, int points);
void buy_medical_care(RuleContext& context, Member& patient);
void charge_interest(RuleContext& context);

// World step 2 is the crew tasks.

/// Gives a phrase such as "look for a Patron".
std::string_view task_phrase(Task task);
/// Returns why nobody can do this task now, or an empty string if they can.
std::string task_obstacle(const State& state, Task task);

inline bool is_idle(const Member& member) { return member.is_fit() && !member.task; }

void resolve_tasks(RuleContext& context);
/// Whether someone is trading, and the crew can pay for a further roll.
bool can_trade_again(const State& state);
void trade_again(RuleContext& context);

// World step 3 is the job offers.

void determine_job_offers(RuleContext& context);

std::string describe(const Job& job);

// The rolls of World steps 5 and 6 may decide which battle the crew fights.
void resolve_rumors(RuleContext& context);
void check_for_rivals(RuleContext& context);

}  // namespace starlane::five_parsecs
