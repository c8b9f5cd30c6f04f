#include <algorithm>

#include "games/five_parsecs/actions/moves.hpp"
#include "games/five_parsecs/battle/battle.hpp"
#include "games/five_parsecs/book/lookup.hpp"
#include "games/five_parsecs/turn.hpp"

// Choosing the battle, and reporting what happens on the table.

namespace starlane::five_parsecs {
namespace {

Plan plan_battle(const Battle& battle) {
  return {[battle](RuleContext& context) {
    if (battle.job) {
      std::erase_if(context.state.jobs, [&](const Job& job) {
        return job.number == battle.job->number || job.number == battle.job->instead_of;
      });
    }
    begin_battle(context, battle);
    end_step(context);
  }};
}

/// The index of the name that was typed, which may be left out if there is only one.
std::size_t which_of(const std::string& typed, const Words& keys, std::string_view what) {
  if (!typed.empty()) return match_key(typed, keys, what);
  if (keys.size() > 1) throw BadInput(formatted("say which {}: {}", what, listed(keys, "or")));
  return 0;
}

Plan plan_fight(const Request& request) {
  const State& state = request.state;
  const auto mission = request.arguments["mission"].as_enum<Mission>();
  const std::string which = request.arguments.text("which");
  if (!anyone_fit(state)) return Plan::refused("everyone is in Sick Bay");
  Words keys;
  switch (mission) {
    case Mission::job:
      if (state.jobs.empty()) return Plan::refused("you have no job offer");
      for (const Job& job : state.jobs) keys.push_back(std::to_string(job.number));
      return plan_battle({.mission = mission, .job = state.jobs[which_of(which, keys, "job")]});
    case Mission::quest:
      if (!state.quest) return Plan::refused("you have no Quest");
      return plan_battle({.mission = mission, .finale = state.quest->finale});
    case Mission::rival:
      if (!state.this_turn.rival_located || state.here().rivals.empty())
        return Plan::refused("you have not tracked a Rival down this turn");
      for (const std::string& rival : state.here().rivals) keys.push_back(key_for(rival));
      return plan_battle({.mission = mission, .enemy = state.here().rivals[which_of(which, keys, "Rival")]});
    case Mission::invasion: return Plan::refused("an invasion battle comes only from failing to flee");
    case Mission::opportunity: break;
  }
  return plan_battle({});
}

void lie_low(RuleContext& context) {
  context.referee.tell("no_battle", "There is no battle this turn.");
  end_step(context);
}

void mark(RuleContext& context, Member& member, Fate fate) {
  static constexpr EnumMap<Fate, std::string_view> news{
      {"is in the fight", "is a casualty", "is knocked out", "has fled", "sits this one out"}};
  const int round = context.state.battle->round;
  member.fate = fate;
  member.fled_in_round = fate == Fate::fled ? round : 0;
  if (fate == Fate::fled && !is_battle_round(context.state.step)) {
    member.fled_in_round =
        context.referee.ask_number("round", formatted("In which round did {} flee?", member.name), 1, max_amount);
  }
  context.referee.tell("fate", "{} {}.", member.name, news[fate]);
}

std::string ask_fighter(RuleContext& context) {
  Question question{.key = "who", .prompt = "Who?"};
  for (const Member& member : context.state.crew) {
    if (member.fate == Fate::standing) question.options.push_back({member.id, member.name});
  }
  return ask_key(context, question);
}

Plan plan_marks(const State& state, Fate fate, const Words& names) {
  const auto standing = std::ranges::count(state.crew, Fate::standing, &Member::fate);
  if (names.empty() && standing == 0) return Plan::refused("nobody is left on the table");
  if (fate == Fate::benched && standing <= std::max<std::ptrdiff_t>(1, std::ssize(names)))
    return Plan::refused("somebody has to fight");
  Words marked;
  for (const std::string& name : names) {
    const Member& member = find_member(state, name);
    if (member.fate == fate) return Plan::refused(formatted("{} is marked that way already", member.name));
    if (member.fate == Fate::benched && (fate != Fate::standing || !member.is_fit()))
      return Plan::refused(formatted("{} is not in this battle", member.name));
    marked.push_back(member.id);
  }
  return {[marked, fate](RuleContext& context) {
    for (const std::string& id : marked.empty() ? Words{ask_fighter(context)} : marked)
      mark(context, *member_with(context.state, id), fate);
  }};
}

template <Fate fate>
Plan plan_fate(const Request& request) {
  return plan_marks(request.state, fate, request.arguments.words("who"));
}

void skip_to_next_round(RuleContext& context) {
  context.state.step = Step::end_phase;
  end_step(context);
}

void take_result(RuleContext& context, Ending ending) {
  Battle& battle = *context.state.battle;
  battle.won = ending == Ending::won || ending == Ending::won_left;
  battle.held_field = ending == Ending::won || ending == Ending::held;
  context.referee.tell(battle.won ? Voice::good : Voice::bad, "result", "{}.", describe(ending));
  if (context.state.step != Step::battle_end) go_to(context.state, Step::battle_end);
}

void ask_result(RuleContext& context) {
  Question question{.key = "result", .prompt = "How did the battle end?"};
  for (const Ending ending : every<Ending>())
    question.options.push_back({std::string(id_of(ending)), describe(ending)});
  take_result(context, every<Ending>()[context.referee.ask(question)]);
}

bool is_a_loss(const std::string& word) { return word == "fell" || word == "knocked-out" || word == "fled"; }

/// Reads "won fell ada bo fled cy".
Plan plan_result(const Request& request) {
  if (!request.arguments.has("result")) return {ask_result};
  const Words words = words_of(replaced(lower_case(request.arguments.text("result")), ",", " "));
  auto word = std::ranges::find_if(words, is_a_loss);
  const auto ending = parse_enum<Ending>(joined({words.begin(), word}), "result");
  std::vector<Plan> marks;
  while (word != words.end()) {
    const auto end = std::find_if(word + 1, words.end(), is_a_loss);
    if (end == word + 1) throw BadInput(formatted("say who {}", *word));
    marks.push_back(plan_marks(request.state, parse_enum<Fate>(*word, "fate"), {word + 1, end}));
    if (!marks.back().verdict.legal()) return marks.back();
    word = end;
  }
  return {[ending, marks](RuleContext& context) {
    for (const Plan& marking : marks) marking.act(context);
    take_result(context, ending);
    if (context.state.is_quick()) end_step(context);
  }};
}

/// The plan of a move that is always legal during its steps.
template <void (*act)(RuleContext&)>
Plan always(const Request& /*request*/) {
  return {act};
}

}  // namespace

std::vector<StepVerb> battle_moves() {
  using enum Parameter::Kind;
  using enum Parameter::Presence;
  using enum Step;
  const std::vector rounds{reactions, actions, snap_fire, end_phase};
  const std::vector fighting{actions, reactions, snap_fire, end_phase, initiative, battle_end};
  const std::vector on_the_table{battle_end, battlefield, initiative, reactions, actions, snap_fire, end_phase};
  const Parameter mission{
      .name = "mission", .kind = choice, .choices = every_id<Mission>(), .label = "opportunity|quest|job|rival"};
  const Parameter which{.name = "which", .kind = text, .presence = optional, .label = "N|NAME"};
  const Parameter who{"who", words, optional};
  const Parameter result{.name = "result",
                         .kind = text,
                         .presence = optional,
                         .choices = every_id<Ending>(),
                         .label = "[won|won-left|held|lost] [FATE WHO...]..."};
  return {
      {{"fight", "Choose this turn's battle", {mission, which}}, {choose_battle}, plan_fight},
      {{"lie-low", "Go without a battle this turn"}, {choose_battle}, always<lie_low>},
      {{"bench", "Leave someone out of the battle", {who}}, {battlefield}, plan_fate<Fate::benched>},
      {{"initiative", "Roll to seize the initiative"}, {initiative}, always<roll_initiative>},
      {{"reactions", "Make the Reaction Roll for those still standing"}, {reactions}, always<roll_reactions>},
      {{"event", "Roll a Battle Event"}, rounds, always<resolve_table<BookTable::battle_events>>},
      {{"round", "Skip to the next round"}, rounds, always<skip_to_next_round>},
      {{"fell", "Mark a casualty", {who}}, fighting, plan_fate<Fate::fell>, {battlefield}},
      {{"knocked-out", "Mark someone as only knocked out", {who}},
       fighting,
       plan_fate<Fate::knocked_out>,
       {battlefield}},
      {{"fled", "Mark someone as having fled", {who}}, fighting, plan_fate<Fate::fled>, {battlefield}},
      {{"standing", "Put someone back in the fight", {{"who", words}}}, on_the_table, plan_fate<Fate::standing>},
      {{"result", "End the battle, as in 'result won fell ada bo fled cy'", {result}}, on_the_table, plan_result},
  };
}

}  // namespace starlane::five_parsecs
