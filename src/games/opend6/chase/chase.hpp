#pragma once

#include <string>

#include "games/opend6/rule_context.hpp"

namespace starlane::opend6 {

/// A name that no ship of the chase has is bad input.
const OtherShip& ship_of_the_chase(const State& state, std::string_view typed);
/// The other ship that the orders ask to roll. It is null if they name a character or nobody.
const OtherShip* ship_that_rolls(const State& state, const Orders& orders);

/// "12 behind", "alongside".
std::string range_of(const OtherShip& other);

/// Begins a chase with a ship, adds a ship to it, or changes one.
Refusal forbids_chase(const Plan& plan);
void record_other_ship(RuleContext& context);

Refusal forbids_unless_chasing(const Plan& plan);
Refusal forbids_ending_the_round(const Plan& plan);
/// Every pilot who has not yet flown holds the speed, and then the ranges change.
void end_round(RuleContext& context);
void end_chase(RuleContext& context);

/// Another ship fires, and the crew's pilot dodges.
Refusal forbids_evading(const Plan& plan);
void evade(RuleContext& context);

/// The ship docks, flies elsewhere or jumps, and so leaves the chase, the flight conditions and any boarded ship.
void leave_the_scene(RuleContext& context);

}  // namespace starlane::opend6
