#include "games/opend6/views/views.hpp"

#include "document/write.hpp"
#include "games/opend6/crew/ship_file.hpp"
#include "games/opend6/views/procedure_report.hpp"

namespace starlane::opend6 {
namespace {

Report odds_view(const State& state, const Setting& setting, const VerbArguments& arguments) {
  const Words move = arguments.has("move") ? arguments.words("move") : Words{"speed"};
  const Procedure& procedure = find_procedure(Scope::campaign, move.front());
  const Orders orders = read_request(procedure, move).orders;
  const Plan plan{state, orders, setting};
  if (const Refusal refusal = refusal_of_move(procedure, plan); !refusal.empty()) throw Refused(refusal);
  return odds_report_of(procedure, rehearse(procedure, plan));
}

Report words_view(const State& /*state*/, const Setting& /*setting*/, const VerbArguments& arguments) {
  const Verb& verb = find_procedure(Scope::campaign, arguments.has("move") ? arguments.text("move") : "jump").verb;
  std::vector<Spans> rows;
  Node words = Node::list();
  Words bare;
  for (const Parameter& parameter : verb.parameters) {
    rows.push_back({{parameter.usage(), Tone::accent}, parameter.description()});
    if (!parameter.is_option()) continue;
    bare.push_back(parameter.usage());
    words.push(Node::map({{"word", bare.back()}, {"help", parameter.description()}}));
  }
  Report report{.bare = joined(bare, "\n")};
  report.data.set("procedure", verb.name).set("words", std::move(words));
  report.page.heading(verb.usage()).line(verb.summary + ".");
  if (!rows.empty()) report.page.facts(std::move(rows));
  return report;
}

Report ship_file_view(const State& state, const Setting& /*setting*/, const VerbArguments& /*arguments*/) {
  Report report{.data = ship_file_node({state.ship, state.characters})};
  report.bare = trimmed(to_yaml(report.data));
  std::vector<Spans> lines;
  for (const std::string_view line : lines_of(report.bare)) lines.push_back({std::string(line)});
  report.page.drawing(std::move(lines));
  return report;
}

}  // namespace

const std::vector<NamedView<State, Setting>>& named_views() {
  using enum Parameter::Kind;
  using enum Parameter::Presence;
  static const std::vector<NamedView<State, Setting>> views{
      {{"status", "The date, the ship and the crew"}, status_view},
      {{"gazetteer", "The matrix of base flight times", {{"system", words, optional}}}, gazetteer_view},
      {{"planets", "The planet log", {{"system", text, optional}}}, planets_view},
      {{"ship-file", "The ship and its characters as a ship file; keep it with -o FILE.yaml"}, ship_file_view},
      {{"odds", "A move's difficulty and chance, without making it", {{"move", words, optional}}}, odds_view},
      {{"words", "The words that a move takes, such as hasty or obstacles=5", {{"move", word, optional}}}, words_view},
  };
  return views;
}

}  // namespace starlane::opend6
