#include "games/five_parsecs/battle/battle.hpp"
#include "games/five_parsecs/world/world.hpp"

namespace starlane::five_parsecs {

void resolve_rumors(RuleContext& context) {
  State& state = context.state;
  const int roll = context.referee.roll(6, "Rumors");
  if (roll > state.rumors) {
    context.referee.tell("no_quest", "Rolled {} against {}: no Quest yet.", roll, counted(state.rumors, "Rumor"));
    return;
  }
  context.referee.tell(Voice::good, "quest", "Rolled {} against {}: you have a Quest.", roll,
                       counted(state.rumors, "Rumor"));
  state.rumors = 0;
  state.quest = Quest{};
  drop_early_move(context, "you may now prefer the Quest");
}

void check_for_rivals(RuleContext& context) {
  const Words& rivals = context.state.here().rivals;
  const auto count = static_cast<int>(rivals.size());
  const auto decoys = static_cast<int>(members_on(context.state, Task::decoy).size());
  const int roll = context.referee.roll(6, "Rivals");
  const std::string sum = formatted("Rolled {}{} against {}", roll,
                                    decoys > 0 ? formatted(" + {} for decoys", decoys) : "", counted(count, "Rival"));
  if (roll + decoys > count) {
    context.referee.tell("rivals_avoided", "{}: they miss you.", sum);
    return;
  }
  if (count > 1) context.referee.ruling("the Rival is picked at random");
  const std::string rival = context.referee.pick_from(rivals);
  context.referee.tell(Voice::bad, "rival_attack", "{}: you are found by {}, and must fight.", sum, rival);
  drop_early_move(context, "a Rival found you first");
  begin_battle(context, {.mission = Mission::rival, .enemy = rival});
}

}  // namespace starlane::five_parsecs
