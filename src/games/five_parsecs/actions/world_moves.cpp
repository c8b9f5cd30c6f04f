#include <algorithm>

#include "games/five_parsecs/actions/moves.hpp"
#include "games/five_parsecs/book/constants.hpp"
#include "games/five_parsecs/effects/roster_changes.hpp"
#include "games/five_parsecs/travel/travel.hpp"
#include "games/five_parsecs/turn.hpp"
#include "games/five_parsecs/world/world.hpp"

// The player's part in travel and the world steps.

namespace starlane::five_parsecs {
namespace {

void set_out(RuleContext& context, const Destination& destination) {
  if (context.state.step == Step::muster) {
    start_at(context.state, destination);
    context.referee.tell("opening_world", "The campaign opens on {}.", destination.world.name);
    return;
  }
  travel_to(context, destination);
  end_step(context);
}

Plan plan_travel(const Request& request) {
  const std::string world = request.arguments.text("world");
  if (world.empty()) {
    return {[](RuleContext& context) {
      const std::string offered = new_world(context.state, context.referee).world.name;
      set_out(context,
              world_named(context.state, ask_name(context, "world", "What is the new world called?", {offered})));
    }};
  }
  const Destination destination = find_destination(request.state, request.setting, world);
  if (destination.key == request.state.location)
    return Plan::refused(formatted("you are on {} already", destination.world.name));
  Plan plan{[destination](RuleContext& context) { set_out(context, destination); }};
  if (const auto fare = known_fare(request.state); fare && request.state.step != Step::muster)
    plan.forecast.spend("credits", std::min(*fare, request.state.credits).amount());
  if (destination.world.war != War::peace) {
    plan.verdict = Verdict::risky(
        formatted("{} is {}: you will have to flee it again.", destination.world.name, id_of(destination.world.war)));
  }
  return plan;
}

/// Pays for `typed` units of the `owed` that are outstanding. If no number was typed, it asks how many.
Plan plan_spending(const Request& request, std::string_view unit, std::int64_t owed, Credits price,
                   const std::string& prompt, void (*spend)(RuleContext&, int)) {
  const int typed = request.arguments.has(unit) ? request.arguments[unit].as_int() : 0;
  if (typed > owed) return Plan::refused(formatted("that is more than the {} outstanding", owed));
  const int most = affordable(request.state, price, owed);
  Plan plan = plan_purchase(request.state, price * std::max(typed, 1), [=](RuleContext& context) {
    spend(context, typed > 0 ? typed : context.referee.ask_number("amount", prompt, 1, most));
  });
  if (typed == 0 && most > 1) plan.forecast = {};
  return plan;
}

Plan plan_pay(const Request& request) {
  const auto& ship = request.state.ship;
  if (!ship || ship->debt == Credits{}) return Plan::refused("you owe nothing on a ship");
  return plan_spending(request, "credits", ship->debt.amount(), Credits{1}, "How many credits do you pay?", pay_debt);
}

Plan plan_repair(const Request& request) {
  const auto& ship = request.state.ship;
  if (!ship || ship->damage == 0) return Plan::refused("there is no hull damage to repair");
  return plan_spending(request, "points", ship->damage, constants().hull.credits_a_point, "How many Hull Points?",
                       repair_hull);
}

Plan plan_heal(const Request& request) {
  const Member& patient = request.member();
  if (patient.is_fit()) return Plan::refused(formatted("{} is not in Sick Bay", patient.name));
  return plan_purchase(request.state, constants().medical_care, [id = patient.id](RuleContext& context) {
    buy_medical_care(context, *member_with(context.state, id));
  });
}

void assign(RuleContext& context, Member& member, std::optional<Task> task) {
  member.task = task;
  context.referee.tell("task", "{} will {}.", member.name, task ? task_phrase(*task) : "do nothing");
}

void resolve_if_all_are_busy(RuleContext& context) {
  if (context.state.is_quick() && std::ranges::none_of(context.state.crew, is_idle)) end_step(context);
}

Plan plan_task(const Request& request) {
  const State& state = request.state;
  const auto task = find_enum<Task>(request.arguments.text("task"));
  Words names = request.arguments.words("who");
  if (std::string why = task ? task_obstacle(state, *task) : ""; !why.empty()) return Plan::refused(std::move(why));

  Words workers;
  if (names.empty() || names == Words{"rest"} || names == Words{"all"}) {
    for (const Member& member : state.crew) {
      if (names == Words{"all"} ? member.is_fit() : is_idle(member)) workers.push_back(member.id);
    }
    if (workers.empty()) return Plan::refused("everyone has a task; name someone to change theirs");
    if (names.empty()) workers.resize(1);
    names.clear();
  }
  for (const std::string& name : names) {
    const Member& member = find_member(state, name);
    if (!member.is_fit()) return Plan::refused(formatted("{} is in Sick Bay", member.name));
    workers.push_back(member.id);
  }
  return {[=](RuleContext& context) {
    for (const std::string& id : workers) assign(context, *member_with(context.state, id), task);
    resolve_if_all_are_busy(context);
  }};
}

bool can_repeat(const State& state, const Member& member) {
  return is_idle(member) && member.last_task && task_obstacle(state, *member.last_task).empty();
}

Plan plan_again_next_turn(const Crew& crew) {
  if (std::ranges::none_of(crew, [](const Member& member) { return member.task || member.last_task; }))
    return Plan::refused("nobody has an earlier task to repeat");
  return {[](RuleContext& context) {
    end_spending(context);
    context.state.early_move = {"again"};
  }};
}

Plan plan_again(const Request& request) {
  const Crew& crew = request.state.crew;
  if (request.state.step > Step::tasks) return plan_again_next_turn(crew);
  if (std::ranges::none_of(crew, [&](const Member& member) { return can_repeat(request.state, member); })) {
    return Plan::refused("nobody who is free has an earlier task to repeat");
  }
  return {[](RuleContext& context) {
    for (Member& member : context.state.crew) {
      if (can_repeat(context.state, member)) assign(context, member, member.last_task);
    }
    resolve_if_all_are_busy(context);
  }};
}

Plan plan_trade(const Request& request) {
  if (!request.state.is_quick()) return Plan::refused("at the stepwise pace, the trade task asks about further rolls");
  if (members_on(request.state, Task::trade).empty()) return Plan::refused("nobody is trading this turn");
  return plan_purchase(request.state, constants().tasks.extra_trade, trade_again);
}

void hand_over(RuleContext& context, const Holding& holding, const std::string& to) {
  remove_item(context.state, holding);
  gain_item(context, holding.item, to);
}

void give_by_asking(RuleContext& context) {
  const Holding holding = ask_holding(context, "item", "Which item?", holdings(context.state));
  Question question{.key = "holder", .prompt = formatted("Where does {} go?", holding.item.name)};
  if (holding.holder == stash_id || stash_has_room(context.state, holding.item))
    question.options.push_back({std::string(stash_id), "The Stash"});
  for (const Member& member : context.state.crew) question.options.push_back({member.id, member.name});
  for (Option& option : question.options) {
    if (option.key == holding.holder) option.label += ", as now";
  }
  const std::string to = ask_key(context, question);
  if (to == holding.holder) {
    context.referee.tell("item_kept", "{} stays with {}.", holding.item.name, holder_name(context.state, to));
  } else {
    hand_over(context, holding, to);
  }
}

Plan plan_give(const Request& request) {
  const State& state = request.state;
  if (holdings(state).empty()) return Plan::refused("you have no items; 'record item NAME' adds one");
  if (!request.arguments.has("item")) return {give_by_asking};
  std::vector<Holding> among = holdings_meant(request);
  const std::string to = find_holder(state, request.arguments["recipient"].as_text());
  const Item item = find_holding(among, request.arguments.text("item")).item;
  std::erase_if(among, [&](const Holding& each) { return each.holder == to || key_of(each.item) != key_of(item); });
  if (among.empty()) return Plan::refused(formatted("{} is with {} already", item.name, holder_name(state, to)));
  const Holding holding = among.front();
  if (to == stash_id && !stash_has_room(state, holding.item)) {
    return Plan::refused(formatted("without a ship the Stash holds only {} items", constants().stash_without_ship));
  }
  return {[=](RuleContext& context) { hand_over(context, holding, to); }};
}

}  // namespace

std::vector<StepVerb> world_moves() {
  using enum Parameter::Kind;
  using enum Parameter::Presence;
  using enum Parameter::Position;
  Parameter task{"task", choice, required, every_id<Task>(), anywhere};
  task.choices.emplace_back("none");
  const Parameter workers{.name = "who", .kind = words, .presence = optional, .label = "WHO...|rest|all"};
  const Parameter recipient{
      .name = "recipient", .presence = optional, .position = last, .label = "WHO|stash", .fillers = {"to"}};
  return {
      {{"travel", "Go to another world; before turn 1, choose the first", {{"world", text, optional}}},
       {Step::travel, Step::muster},
       plan_travel},
      {{"pay", "Pay towards the ship's debt", {count_parameter("credits")}}, {Step::upkeep}, plan_pay},
      {{"repair", "Pay for hull repairs", {count_parameter("points")}}, {Step::upkeep}, plan_repair},
      {{"heal", "Pay to take a turn off a stay in Sick Bay", {{"who", text}}}, {Step::upkeep}, plan_heal},
      {{"task", "Give a task to those named, or to the next who has none", {task, workers}}, {Step::tasks}, plan_task},
      {{"again", "Give everyone who is free the task they last had"},
       {Step::tasks},
       plan_again,
       {Step::experience, Step::training, Step::purchases}},
      {{"give", "Move an item", {{"item", text, optional}, recipient, holder_parameter()}},
       {Step::equipment, Step::muster},
       plan_give,
       {Step::travel, Step::upkeep, Step::tasks, Step::choose_battle}},
      {{"trade", "At the quick pace, pay for another Trade roll"}, {Step::equipment}, plan_trade},
  };
}

}  // namespace starlane::five_parsecs
