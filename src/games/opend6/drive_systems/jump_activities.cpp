#include <algorithm>

#include "games/opend6/book/constants.hpp"
#include "games/opend6/drive_systems/drive_systems.hpp"
#include "games/opend6/skills/roller.hpp"

namespace starlane::opend6 {
namespace {

std::string roll_flavour_text(RuleContext& context, std::string_view table_name, std::string_view kind) {
  const Rulebook& rulebook = context.setting.rulebook;
  const Table& table = rulebook.table(table_name);
  const TableRow& row = roll_row(table, context.referee);
  std::string text = expand_row(table, row, rulebook, context.referee);
  context.referee.tell(kind, "{}.", text);
  context.note("id", row.id);
  context.answer("result", text);
  return text;
}

/// The name is empty if the crew has no named character.
std::string who_earns_the_point(RuleContext& context) {
  const Words names = names_in(context.state.characters);
  if (names.empty()) return {};
  Question question{"earner", "Who earns it?", {}};
  for (const std::string& name : names) question.options.push_back({slug(name), name});
  return names[context.referee.ask(question)];
}

}  // namespace

void roll_jump_activity(RuleContext& context) { roll_flavour_text(context, "opend6/jump-activities", "activity"); }

void spend_downtime(RuleContext& context) {
  roll_jump_activity(context);
  context.pass(engineering_constants().downtime.fixed());
  if (!context.referee.ask_yes_no("award", "Did it add enough to the story to earn a Character Point?")) return;
  const std::string earner = who_earns_the_point(context);
  int& points = points_held_by(context.state, earner).character;
  points = std::min(points + 1, largest_value);
  context.referee.tell(Voice::good, "point_earned", "{} has {}.", earner.empty() ? "The crew" : earner,
                       counted(points, "Character Point"));
}

void roll_dark_side(RuleContext& context) {
  context.state.dark_side = roll_flavour_text(context, "opend6/dark-sides", "dark_side");
}

}  // namespace starlane::opend6
