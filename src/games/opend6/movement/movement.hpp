#pragma once

#include <string>

#include "games/opend6/skills/check.hpp"

namespace starlane::opend6 {

/// The result is never slower than a full stop.
Speed slower(Speed speed, int levels);
std::string speed_name(Speed speed);

Refusal forbids_flying(const Ship& ship);
/// Like `forbids_flying`, and also refuses while the ship is joined to another.
Refusal forbids_flying_off(const Ship& ship);

void add_speed(Task& task, Speed speed);
void add_conditions(Task& task, const RuleContext& context);
/// Adds the modifiers for flight conditions, a formation and a tow.
void add_manoeuvre_modifiers(Task& task, const RuleContext& context);

/// Adds a stunt's own difficulty, and what the speed does to it.
void add_stunt(Task& task, Stunt stunt, Speed speed);

/// How many times its Move the ship covers in a round.
double moves_in_a_round(const Ship& ship);
/// Rolls for the ship's speed and the flight conditions, if they need it. Returns whether the pilot kept control.
bool hold_speed(RuleContext& context);
void tell_speed(RuleContext& context);

/// Applies a failed piloting roll, including a collision if an obstacle is near.
void lose_control(RuleContext& context, Control how = Control::lost);

/// Adds the manoeuvre modifiers and rolls. Returns whether the pilot kept control.
bool fly_manoeuvre(RuleContext& context, Task task);
/// In a chase no time passes, because all that the crew does falls within the round.
void spend_a_round(RuleContext& context);
void fly_a_round(RuleContext& context);

/// "crowded space", "combat zone".
std::string conditions_name(Conditions conditions);
void tell_conditions(RuleContext& context);

Refusal forbids_speed(const Plan& plan);
void change_speed(RuleContext& context);

Refusal forbids_stunt(const Plan& plan);
void fly_stunt(RuleContext& context);

/// Rolls and applies the damage for the ship's speed, and returns its total.
int collide(RuleContext& context, Angle angle);
void collision(RuleContext& context);

/// Rolls for a link, a skid and the hull.
void suffer_damage(RuleContext& context, int damage);
/// Applies the damage from an enemy's guns, which the player gives.
void take_hit(RuleContext& context);

Refusal forbids_formation(const Plan& plan);
/// Forms up, or manoeuvres in formation. Every ship must pass its rolls.
void fly_formation(RuleContext& context);

void roll_initiative(RuleContext& context);

}  // namespace starlane::opend6
