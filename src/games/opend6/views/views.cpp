#include "games/opend6/views/views.hpp"

#include <array>

#include "engine/named_view.hpp"
#include "games/opend6/views/procedure_report.hpp"

namespace starlane::opend6 {
namespace {

Report odds_view(const State& state, const Setting& setting, const Words& operands) {
  const Words move = operands.empty() ? Words{"speed"} : operands;
  const Procedure& procedure = find_procedure(Scope::campaign, move.front());
  const Orders orders = read_words(procedure, move);
  const Plan plan{state, orders, setting};
  if (const Refusal refusal = refusal_of_move(procedure, plan); !refusal.empty()) throw Refused(refusal);
  return odds_report_of(procedure, rehearse(procedure, plan));
}

Report words_view(const State& /*state*/, const Setting& /*setting*/, const Words& operands) {
  if (operands.size() > 1) throw BadInput("expected 'words [MOVE]'");
  const Procedure& procedure = find_procedure(Scope::campaign, operands.empty() ? "jump" : operands.front());
  const auto explained = [](const Parameter& parameter) {
    return parameter.choices.empty() ? parameter.help
                                     : formatted("{}: {}", parameter.help, listed(parameter.choices, "or"));
  };
  std::vector<Spans> rows;
  if (procedure.operand) rows.push_back({{procedure.operand->value, Tone::accent}, explained(*procedure.operand)});
  Node words = Node::list();
  Words bare;
  for (const Parameter& parameter : procedure.parameters) {
    bare.push_back(parameter.is_switch() ? parameter.name : formatted("{}={}", parameter.name, parameter.value));
    rows.push_back({{bare.back(), Tone::accent}, explained(parameter)});
    words.push(Node::map({{"word", bare.back()}, {"help", explained(parameter)}}));
  }
  Report report{.bare = joined(bare, "\n")};
  report.data.set("procedure", procedure.name).set("words", std::move(words));
  report.page.heading(formatted("{} {}", procedure.name, procedure.synopsis())).line(procedure.summary + ".");
  if (!rows.empty()) report.page.facts(std::move(rows));
  return report;
}

constexpr auto named_views = std::to_array<NamedView<State, Setting>>({
    {"status", "", "The date, the ship and the crew", status_view},
    {"gazetteer", "[SYSTEM]...", "The matrix of base flight times", gazetteer_view},
    {"planets", "[SYSTEM]", "The planet log", planets_view},
    {"odds", "[MOVE]...", "A move's difficulty and chance, without making it", odds_view},
    {"words", "[MOVE]", "The words that a move takes, such as hasty or obstacles=5", words_view},
});

}  // namespace

std::vector<Verb> view_verbs() { return verbs_of_views(named_views); }

Report show_view(const Words& words, const State& state, const Setting& setting) {
  return show_named_view(named_views, words, state, setting);
}

}  // namespace starlane::opend6
