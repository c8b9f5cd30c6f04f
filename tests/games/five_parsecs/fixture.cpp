#include "fixture.hpp"

#include "document/read.hpp"

namespace starlane::five_parsecs {
namespace {

void run_scripted(Tabletop& table, Faces faces, Answers answers, const std::function<void(RuleContext&)>& rule) {
  table.script = std::make_unique<test::Script>(std::move(faces), std::move(answers));
  Credits booked = table.state.credits;
  RuleContext context{table.state, table.setting, *table.script};
  rule(context);
  for (const Event& event : table.script->events) booked += event.credits;
  INFO(table.script->transcript());
  REQUIRE(table.script->used_up());
  REQUIRE(booked.amount() == table.credits());
  REQUIRE(broken_invariant(table.state).value_or("").empty());
}

void make_move(RuleContext& context, const std::string& words) {
  const Plan plan = plan_move(context.state, context.setting, words_of(words));
  INFO(plan.verdict.refusal);
  REQUIRE(plan.verdict.legal());
  plan.act(context);
}

}  // namespace

Tabletop::Tabletop() {
  state.credits = Credits{10};
  state.ship = Ship{.name = "Wren", .hull = 20};
  state.location = "home";
  state.worlds["home"].name = "Home";
  for (const char* name : {"Ada", "Bo", "Cy", "Di"}) state.crew.push_back({.id = slug(name), .name = name});
  state.dice.tables.values.fill("own");
}

void Tabletop::step(Step which, Faces faces, Answers answers) {
  go_to(state, which);
  run_scripted(*this, std::move(faces), std::move(answers), begin_step);
}

void Tabletop::move(const std::string& words, Faces faces, Answers answers) {
  run_scripted(*this, std::move(faces), std::move(answers), [&](RuleContext& context) { make_move(context, words); });
}

void Tabletop::play(const std::string& words, Faces faces, Answers answers) {
  run_scripted(*this, std::move(faces), std::move(answers), [&](RuleContext& context) {
    make_move(context, words);
    while (has_more_to_do(state)) do_next_step(context);
  });
}

std::string Tabletop::refusal(const std::string& words) const {
  return plan_move(state, setting, words_of(words)).verdict.refusal;
}

void Tabletop::wait_at(Step which) {
  state.step = which;
  state.waiting = true;
}

Battle& Tabletop::fought(Mission mission, bool won, bool held_field) {
  return state.battle.emplace(Battle{.mission = mission, .enemy = "Raiders", .won = won, .held_field = held_field});
}

void Tabletop::enter(const std::string& name, const std::string& yaml) {
  std::vector<Table> tables = setting.rulebook.players_tables();
  tables.push_back(table_from_node(read_yaml(yaml, {"mine.yaml", 1}), "five-parsecs/" + name));
  setting.rulebook = Rulebook(std::move(tables));
}

}  // namespace starlane::five_parsecs
