#include "games/five_parsecs/world/rumors_and_rivals.hpp"

#include "games/five_parsecs/battle/battle.hpp"

namespace starlane::five_parsecs {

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
  if (count > 1) desk.referee.ruling("chance says which Rival it is");
  const std::string rival = desk.referee.pick_from(rivals);
  desk.referee.tell(Voice::bad, "rival_attack", "{}: you are found by {}, and must fight.", sum, rival);
  begin_battle(desk, {.mission = Mission::rival, .enemy = rival});
}

}  // namespace starlane::five_parsecs
