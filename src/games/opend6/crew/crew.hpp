#pragma once

#include <string>

#include "games/opend6/rule_context.hpp"

namespace starlane::opend6 {

/// Each of these applies one KEY=VALUE, whose key is an id. A wrong key or value is bad input.
void set_skill_code(SkillCodes& codes, const std::string& key, const std::string& value, const Words& other_keys);
void set_character_entry(Character& character, const std::string& key, const std::string& value);
void set_ship_entry(Ship& ship, const std::string& key, const std::string& value);

/// Returns the name, or throws `BadInput` if no command could refer to it.
std::string checked_name(std::string_view name);
/// Refuses a new name for a character or another ship if it is taken, or if there are too many.
Refusal forbids_new_name(const State& state, const std::string& name);

/// Adds a character, or changes one.
Refusal forbids_character(const Plan& plan);
void record_character(RuleContext& context);

/// Names the crew's ship, or changes its figures.
Refusal forbids_ship_change(const Plan& plan);
void record_ship(RuleContext& context);

/// Removes a character, or a ship of the chase.
Refusal forbids_dismissal(const Plan& plan);
void dismiss(RuleContext& context);

}  // namespace starlane::opend6
