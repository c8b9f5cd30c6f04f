#pragma once

#include <vector>

#include "document/report.hpp"
#include "games/star_trader/geography/world.hpp"
#include "games/star_trader/state/trader.hpp"

// What `status` and the prompt show of the long-haul house rules.

namespace starlane::star_trader {

/// The facts about notoriety, hunters and the next review of the loan, where those rules are in play.
std::vector<Spans> house_rule_facts(const Trader& trader);
/// One line on the next stage and the rival. There must be a next stage.
Span ambition_line(const Trader& trader, const World& world);
/// Adds the keys `notoriety` and `ambition` if their rules are in play, and the table of stages.
void add_house_rule_status(Report& report, const Trader& trader, const World& world);

}  // namespace starlane::star_trader
