#include "games/opend6/drive_systems/jump_activities.hpp"

#include <algorithm>

#include "games/opend6/book/figures.hpp"

namespace starlane::opend6 {
namespace {

std::string roll_colour(Bridge& bridge, std::string_view table_name, std::string_view kind) {
  const Rulebook& rulebook = bridge.setting.rulebook;
  const Table& table = rulebook.table(table_name);
  const TableRow& row = roll_row(table, bridge.referee);
  std::string text = expand_row(table, row, rulebook, bridge.referee);
  bridge.referee.tell(kind, "{}.", text);
  bridge.note("id", row.id);
  bridge.answer("result", text);
  return text;
}

}  // namespace

void roll_jump_activity(Bridge& bridge) { roll_colour(bridge, "opend6/jump-activities", "activity"); }

void spend_downtime(Bridge& bridge) {
  roll_jump_activity(bridge);
  bridge.pass(engineering_figures().downtime.fixed());
  if (!bridge.referee.ask_yes_no("award", "Did it add enough to the story to earn a Character Point?")) return;
  int& points = bridge.state.crew.character_points;
  points = std::min(points + 1, largest_figure);
  bridge.referee.tell(Voice::good, "point_earned", "The crew has {}.", counted(points, "Character Point"));
}

void roll_dark_side(Bridge& bridge) { bridge.state.dark_side = roll_colour(bridge, "opend6/dark-sides", "dark_side"); }

}  // namespace starlane::opend6
