#include "games/opend6/views/procedure_report.hpp"

#include "games/opend6/skills/check.hpp"

namespace starlane::opend6 {
namespace {

void add_odds(Node& node, const Check& check) {
  node.set("task", check.title).set("die_code", check.dice.to_node());
  if (!check.roller.empty()) node.set("by", check.roller);
  if (check.character_points > 0) node.set("character_points", check.character_points);
  if (!check.difficulty) return;
  Node modifiers = Node::list();
  for (const Modifier& modifier : check.modifiers) {
    modifiers.push(Node::map({{"reason", modifier.reason}, {"value", modifier.value}}));
  }
  node.set("modifiers", std::move(modifiers)).set("difficulty", check.set_difficulty);
  if (check.opponent) node.set("enemy", check.opponent->to_node());
  node.set("chance", check.chance);
}

void add_outcome(Node& node, const Check& check) {
  add_odds(node, check);
  if (check.opponent) node.set("difficulty", *check.difficulty);
  node.set("total", check.total).set("critical_failure", check.critical.has_value());
  if (check.critical) node.set("total_if_kept", check.critical->kept);
  if (check.critical && check.critical->dropped) node.set("total_if_dropped", *check.critical->dropped);
  if (!check.difficulty) return;
  node.set("success", check.succeeded()).set("result_points", check.result_points());
  if (check.succeeded()) node.set("degree", degree_of(check.result_points()));
}

void add_sum(Page& page, const Check& check) {
  page.heading(check.title);
  if (check.modifiers.empty()) return;
  std::vector<Spans> rows;
  for (const Modifier& modifier : check.modifiers) {
    rows.push_back({capitalised(modifier.reason),
                    rows.empty() ? std::to_string(modifier.value) : formatted("{:+}", modifier.value)});
  }
  rows.push_back({{"Difficulty", Tone::strong}, {std::to_string(check.set_difficulty), Tone::strong}});
  page.facts(std::move(rows));
}

Tone tone_for(Voice voice) {
  if (voice == Voice::good) return Tone::good;
  return voice == Voice::bad ? Tone::bad : Tone::plain;
}

}  // namespace

Report report_of(const Procedure& procedure, const Record& record, const std::vector<Event>& events) {
  Report report{.bare = record.answer};
  report.data.set("procedure", procedure.name);
  for (const Node& fact : record.facts.children()) report.data.set(fact.key(), fact);
  if (!record.checks.empty()) {
    add_outcome(report.data, record.checks.front());
    if (report.bare.empty()) report.bare = record.checks.front().succeeded() ? "success" : "failure";
  }
  Node further = Node::list();
  for (std::size_t index = 1; index < record.checks.size(); ++index) {
    Node node = Node::map();
    add_outcome(node, record.checks[index]);
    further.push(std::move(node));
  }
  if (!further.children().empty()) report.data.set("further_rolls", std::move(further));

  Node told = Node::list();
  auto next_check = record.checks.begin();
  for (const Event& event : events) {
    // The command prints warnings itself, once each.
    if (event.voice == Voice::warning) continue;
    told.push(Node::map({{"kind", event.kind}, {"text", event.text}}).styled(Node::Style::one_line));
    if (event.kind == "task") {
      add_sum(report.page, *next_check++);
    } else {
      report.page.line({event.text, tone_for(event.voice)});
    }
  }
  report.data.set("events", std::move(told));
  return report;
}

Report odds_report_of(const Procedure& procedure, const Record& rehearsed) {
  Report report{.bare = "1"};
  report.data.set("procedure", procedure.name);
  if (rehearsed.checks.empty() || !rehearsed.checks.front().difficulty) {
    report.data.set("chance", 1.0);
    report.page.line("There is no roll to fail.");
    return report;
  }
  const Check& check = rehearsed.checks.front();
  add_odds(report.data, check);
  add_sum(report.page, check);
  report.page.line(check.forecast);
  report.bare = report.data["chance"].as_text();
  return report;
}

}  // namespace starlane::opend6
