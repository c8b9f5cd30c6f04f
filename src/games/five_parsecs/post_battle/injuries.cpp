#include "games/five_parsecs/book/lookup.hpp"
#include "games/five_parsecs/effects/apply_effects.hpp"
#include "games/five_parsecs/post_battle/post_battle.hpp"

namespace starlane::five_parsecs {
namespace {

void count_down_sick_bay(RuleContext& context) {
  for (Member& member : context.state.crew) {
    const bool fought = context.state.battle && member.fate != Fate::benched;
    if (member.is_fit() || fought) continue;
    --member.sick_bay;
    if (member.is_fit()) {
      context.referee.tell(Voice::good, "recovered", "{} leaves Sick Bay.", member.name);
    } else {
      context.referee.tell("recovering", "{} has {} left in Sick Bay.", member.name, counted(member.sick_bay, "turn"));
    }
  }
}

}  // namespace

void determine_injuries(RuleContext& context) {
  count_down_sick_bay(context);
  Words fallen;
  for (const Member& member : context.state.crew) {
    if (member.fate == Fate::fell) fallen.push_back(member.id);
    if (member.fate == Fate::knocked_out) context.referee.tell("came_round", "{} comes round unhurt.", member.name);
  }
  for (const std::string& id : fallen) roll_injury(context, id);
}

void roll_injury(RuleContext& context, const std::string& id, int modifier) {
  Member& member = *member_with(context.state, id);
  const bool machine = member.origin == Origin::bot || member.origin == Origin::soulless;
  Outcome outcome = roll_outcome(context, machine ? BookTable::bot_injury : BookTable::injury, member.name, modifier);
  if (outcome.has(EffectKind::dead) && member.scores[Ability::luck] > 0) {
    std::erase(outcome.effects, Effect{EffectKind::dead, ""});
    member.scores[Ability::luck] = 0;
    context.referee.tell(Voice::good, "lucky_escape", "{} cheats death, and has no Luck left.", member.name);
  }
  apply_outcome(context, outcome, "Injury", id);
}

}  // namespace starlane::five_parsecs
