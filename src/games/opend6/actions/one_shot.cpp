#include "games/opend6/actions/one_shot.hpp"

#include "core/referees.hpp"
#include "games/opend6/skills/check.hpp"

namespace starlane::opend6 {
namespace {

constexpr DieCode usual_skill{3, 0};

/// The state of a one-shot: its ship, and a crew with just the points that it was told to spend.
State blank_state(const Procedure& procedure, Request& request, const Setting& setting) {
  if (procedure.assume != nullptr) procedure.assume(request);
  State state{.ship = request.ship};
  state.crew.skills.values.fill(usual_skill);
  state.crew.character_points = request.orders.character_points;
  state.crew.fate_points = request.orders.fate ? 1 : 0;
  if (const Refusal refusal = refusal_of(procedure, {state, request.orders, setting}); !refusal.empty()) {
    throw Refused(refusal);
  }
  return state;
}

void add_odds(Node& node, const Check& check) {
  node.set("roll", check.title).set("dice", check.dice.to_node());
  if (check.character_points > 0) node.set("character_points", check.character_points);
  if (!check.difficulty) return;
  Node modifiers = Node::list();
  for (const Modifier& modifier : check.modifiers) {
    modifiers.push(Node::map({{"reason", modifier.reason}, {"value", modifier.value}}));
  }
  node.set("modifiers", std::move(modifiers)).set("difficulty", check.set_difficulty);
  if (check.opponent) node.set("opponent", check.opponent->to_node());
  node.set("chance", check.chance);
}

void add_outcome(Node& node, const Check& check) {
  add_odds(node, check);
  if (check.opponent) node.set("difficulty", *check.difficulty);
  node.set("total", check.total).set("critical_failure", check.critical.has_value());
  if (check.critical) node.set("total_if_kept", check.critical->kept).set("total_if_dropped", check.critical->dropped);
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

/// Plays a procedure through on made-up dice, and keeps what it says of its first roll's chance.
class Rehearsal : public SeededReferee {
 public:
  Rehearsal() : SeededReferee(Seed("rehearsal"), true) {}
  const std::string& chance() const { return chance_; }

 protected:
  void hear(Event&& event) override {
    if (chance_.empty() && event.kind == "chance") chance_ = std::move(event.text);
  }

 private:
  std::string chance_;
};

}  // namespace

Record run_once(const Procedure& procedure, Request request, const Setting& setting, Referee& referee) {
  State state = blank_state(procedure, request, setting);
  Bridge bridge{state, request.orders, setting, referee};
  procedure.run(bridge);
  return std::move(bridge.record);
}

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

Report rehearse(const Procedure& procedure, const Plan& plan) {
  State copy = plan.state;
  Rehearsal referee;
  Bridge bridge{copy, plan.orders, plan.setting, referee};
  if (procedure.takes_points()) procedure.run(bridge);
  Report report{.bare = "1"};
  report.data.set("procedure", procedure.name);
  if (bridge.record.checks.empty() || !bridge.record.checks.front().difficulty) {
    report.data.set("chance", 1);
    report.page.line("There is no roll to fail.");
    return report;
  }
  const Check& check = bridge.record.checks.front();
  add_odds(report.data, check);
  add_sum(report.page, check);
  report.page.line(referee.chance());
  report.bare = report.data["chance"].as_text();
  return report;
}

Report rehearse(const Procedure& procedure, Request request, const Setting& setting) {
  const State state = blank_state(procedure, request, setting);
  return rehearse(procedure, Plan{state, request.orders, setting});
}

}  // namespace starlane::opend6
