#include "oracle/question.hpp"

#include "document/read.hpp"
#include "oracle/row_key.hpp"
#include "oracle/table_roll.hpp"

namespace starlane {
namespace {

int oracle_sides(std::string_view oracle, std::string_view occasion) {
  static const Node dice = read_builtin("tables/oracle/dice.yaml");
  return dice[oracle][occasion].as_int();
}

}  // namespace

Table question_table(Likelihood likelihood, const Rulebook& rulebook) {
  if (likelihood == Likelihood::even) return rulebook.table("oracle/even-question");
  return with_dice(rulebook.table("oracle/question"), even_dice(oracle_sides("likelihood", id_of(likelihood))));
}

bool is_yes(const TableRow& answer) { return answer.figures["is_yes"].as_bool(); }

double chance_of_yes(const Table& question) {
  const RowOdds odds = odds_of_rows(question);
  double chance = 0;
  for (std::size_t index = 0; index < question.rows.size(); ++index) {
    if (is_yes(question.rows[index])) chance += odds.rows[index];
  }
  return chance;
}

Table risk_table(RiskLevel level, const Rulebook& rulebook) {
  return with_dice(rulebook.table("oracle/risk"), even_dice(oracle_sides("risk", id_of(level))));
}

std::string skill_dice(const SkillRoll& roll) {
  const int own =
      roll.hindered ? oracle_sides("skill", "hindered") : roll.skill.value_or(oracle_sides("skill", "unskilled"));
  Words dice{even_dice(own)};
  for (const int sides : roll.crew) dice.push_back(even_dice(sides));
  if (roll.helped) dice.push_back(even_dice(oracle_sides("skill", "help")));
  return dice.size() == 1 ? dice.front() : "{" + joined(dice, ",") + "}kh1";
}

}  // namespace starlane
