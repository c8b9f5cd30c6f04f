#pragma once

#include <string>

#include "games/five_parsecs/rule_context.hpp"

namespace starlane::five_parsecs {

void resolve_rival_status(RuleContext& context);
void resolve_patron_status(RuleContext& context);
void determine_quest_progress(RuleContext& context);
void get_paid(RuleContext& context);
void check_for_invasion(RuleContext& context);
void gather_loot(RuleContext& context);

/// Counts Sick Bay down, then rolls for those who fell.
void determine_injuries(RuleContext& context);
/// Rolls on the Injury or Bot Injury table. A member with Luck survives a fatal result.
void roll_injury(RuleContext& context, const std::string& id, int modifier = 0);

void earn_experience(RuleContext& context);

/// Returns why the member cannot buy this upgrade, or an empty string if nothing is known to prevent it.
std::string upgrade_obstacle(const State& state, const Setting& setting, const Member& member, Ability ability);
bool can_upgrade(const State& state, const Setting& setting, const Member& member);
void upgrade(RuleContext& context, Member& member, Ability ability);

struct Application {
  int roll = 0;
  bool accepted = false;
};

Application roll_application(Referee& referee);
void apply_for_training(RuleContext& context, Member& member);

void buy_table_roll(RuleContext& context, BookTable table);
void buy_basic_weapon(RuleContext& context, const std::string& weapon);
/// The price is in the player's book, so they are asked.
void buy_ship(RuleContext& context);
void sell(RuleContext& context, const Holding& holding);

void roll_character_event(RuleContext& context);

/// Whether this key of `State::worlds` is an invaded world that the crew has left.
bool at_war(const State& state, const std::string& key);
void check_galactic_war(RuleContext& context);

}  // namespace starlane::five_parsecs
