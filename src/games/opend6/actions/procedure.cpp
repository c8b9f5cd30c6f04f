#include "games/opend6/actions/procedure.hpp"

#include <algorithm>

#include "games/opend6/book/spellings.hpp"
#include "games/opend6/skills/check.hpp"

namespace starlane::opend6 {
namespace {

void declare_verb(Procedure& procedure, Scope scope) {
  procedure.verb = {procedure.name, procedure.summary};
  if (auto& operand = procedure.operand) {
    if (operand->kind == Parameter::Kind::integer) operand->label = upper_case(operand->name);
    procedure.verb.parameters.push_back(*operand);
  }
  if (scope != Scope::campaign) {
    std::erase_if(procedure.parameters, std::mem_fn(&BoundParameter::needs_campaign));
    return;
  }
  std::erase_if(procedure.parameters, std::mem_fn(&BoundParameter::describes_ship));
  procedure.verb.parameters.reserve(1 + procedure.parameters.size());
  for (BoundParameter& option : procedure.parameters) {
    option.presence = Parameter::Presence::optional;
    option.position = Parameter::Position::option;
    procedure.verb.parameters.push_back(option);
  }
}

Procedures procedures_for(Scope scope) {
  const bool one_shot = scope == Scope::one_shot;
  Procedures all;
  for (const auto section : {one_shot ? one_shot_journeys : campaign_journeys, sensor_procedures, movement_procedures,
                             group_procedures, one_shot ? one_shot_upkeep : campaign_upkeep, story_procedures}) {
    for (Procedure& procedure : section()) declare_verb(all.emplace_back(std::move(procedure)), scope);
  }
  if (one_shot) return all;
  for (Procedure& procedure : chase_procedures()) declare_verb(all.emplace_back(std::move(procedure)), scope);
  return all;
}

Refusal refusal_of(const Procedure& procedure, const Plan& plan) {
  Refusal refusal = procedure.forbids != nullptr ? procedure.forbids(plan) : "";
  if (refusal.empty()) refusal = forbids_any_roll(plan);
  if (!refusal.empty()) return refusal;
  const Orders& orders = plan.orders;
  const bool spends_own_points = !plan.state.characters.empty() && (orders.fate || orders.character_points > 0);
  if (orders.actions == 1 && !spends_own_points) return {};
  // Only the procedure knows which skills it rolls, so a rehearsal finds if the roller runs out of dice or points.
  try {
    return rehearse(procedure, plan).ran_out_of_dice ? formatted("{} actions leave no dice to roll", orders.actions)
                                                     : "";
  } catch (const Refused& refused) {
    return refused.what();
  }
}

Refusal forbids_timing(When when, const State& state) {
  if (when == When::always) return {};
  if (when == When::in_a_jump) return state.in_jump() ? "" : "the ship is not in a jump";
  if (state.in_jump()) return "the ship is in a jump; 'arrive' ends it";
  return when == When::in_a_system && state.adrift() ? "the ship is adrift in deep space" : "";
}

/// The state of a one-shot: its ship, and a crew with just the points that it was told to spend.
State one_shot_state(const Procedure& procedure, Request& request, const Setting& setting) {
  if (procedure.assume != nullptr) procedure.assume(request);
  State state{.ship = request.ship, .characters = request.characters};
  state.crew.skills.values.fill(usual_skill);
  state.crew.points = {request.orders.character_points, request.orders.fate ? 1 : 0};
  if (const Refusal refusal = refusal_of(procedure, {state, request.orders, setting}); !refusal.empty())
    throw Refused(refusal);
  return state;
}

std::string respelled_word(const Verb& verb, const std::string& word) {
  const std::size_t equals = word.find('=');
  const std::size_t value_at = equals == std::string::npos ? 0 : equals + 1;
  const std::string value = word.substr(value_at);
  for (const Parameter& parameter : verb.parameters) {
    if (value_at > 0 && parameter.name != slug(word.substr(0, equals))) continue;
    if (const std::string ours = respelled_choice(parameter, value); ours != value)
      return word.substr(0, value_at) + ours;
  }
  return word;
}

/// A system may have a name such as "Stand By", whose last word is not meant as an option.
void join_words_of_a_system(Words& command) {
  for (std::size_t index = command.size(); index-- > 2;) {
    if (!has_word({"by", "total", "highest"}, slug(command[index])) ||
        command[index - 1].find('=') != std::string::npos)
      continue;
    command[index - 1] += ' ' + command[index];
    command.erase(command.begin() + static_cast<std::ptrdiff_t>(index));
  }
}

/// A question takes 14w for a total with a wild 1, so a move does too.
void spell_out_wild_one(Words& command) {
  const auto total = std::ranges::find_if(
      command, [](const std::string& word) { return word.starts_with("total=") && word.ends_with('w'); });
  if (total == command.end()) return;
  total->pop_back();
  command.emplace_back("wild-one");
}

Points points_aboard(const State& state) {
  Points sum = state.crew.points;
  for (const Character& character : state.characters) {
    sum.character += character.points.character;
    sum.fate += character.points.fate;
  }
  return sum;
}

}  // namespace

Record run_on(State& state, const Procedure& procedure, const Plan& plan, Referee& referee) {
  RuleContext context{state, plan.orders, plan.setting, referee};
  state.conditions = plan.orders.conditions.value_or(state.conditions);
  procedure.run(context);
  if (plan.orders.total && !context.total_is_used)
    referee.tell(Voice::warning, "total_unused", "The crew had no roll to make, so the total was not used.");
  return std::move(context.record);
}

std::string respelled_choice(const Parameter& parameter, const std::string& typed) {
  const std::string id = id_for(typed);
  return id != slug(typed) && parameter.kind == Parameter::Kind::choice && has_word(parameter.choices, id) ? id : typed;
}

bool Procedure::takes_points() const {
  return std::ranges::any_of(parameters, [](const Parameter& each) { return each.name == "fate"; });
}

const Procedures& procedures(Scope scope) {
  if (scope == Scope::campaign) {
    static const Procedures moves = procedures_for(Scope::campaign);
    return moves;
  }
  static const Procedures one_shots = procedures_for(Scope::one_shot);
  return one_shots;
}

const Procedure& find_procedure(Scope scope, std::string_view name) {
  return find_verb(procedures(scope), lower_case(name));
}

Request read_request(const Procedure& procedure, Words command) {
  std::erase(command, "");
  if (procedure.operand && procedure.operand->name == "system") join_words_of_a_system(command);
  for (std::string& word : command) word = respelled_word(procedure.verb, word);
  spell_out_wild_one(command);

  const VerbArguments arguments(procedure.verb, command);
  Request request;
  for (const Node& value : arguments.values().children()) {
    const bool is_operand = procedure.operand && procedure.operand->name == value.key();
    const BoundParameter& parameter =
        is_operand ? *procedure.operand : *std::ranges::find(procedure.parameters, value.key(), &Parameter::name);
    parameter.store(request, value);
  }
  return request;
}

Refusal refusal_of_move(const Procedure& procedure, const Plan& plan) {
  const Refusal untimely = forbids_timing(procedure.when, plan.state);
  return untimely.empty() ? refusal_of(procedure, plan) : untimely;
}

Record rehearse(const Procedure& procedure, const Plan& plan) {
  if (!procedure.takes_points()) return {};
  State copy = plan.state;
  SeededReferee referee(Seed("rehearsal"));
  return run_on(copy, procedure, plan, referee);
}

Forecast forecast_move(const Procedure& procedure, const Plan& plan) {
  const State& before = plan.state;
  State after = before;
  Forecast forecast;
  if (run_until_uncertain([&](Referee& referee) { run_on(after, procedure, plan, referee); }))
    forecast.spend("days", (after.clock - before.clock).in(TimeUnit::days));
  forecast.spend("credits", (before.credits - after.credits).amount());
  forecast.spend("character_points", points_aboard(before).character - points_aboard(after).character);
  forecast.spend("fate_points", points_aboard(before).fate - points_aboard(after).fate);
  const std::vector<Check> checks = rehearse(procedure, plan).checks;
  if (!checks.empty() && checks.front().difficulty) forecast.odds["success"] = checks.front().chance;
  return forecast;
}

Record run_once(const Procedure& procedure, Request request, const Setting& setting, Referee& referee) {
  State state = one_shot_state(procedure, request, setting);
  return run_on(state, procedure, {state, request.orders, setting}, referee);
}

Record rehearse_once(const Procedure& procedure, Request request, const Setting& setting) {
  const State state = one_shot_state(procedure, request, setting);
  return rehearse(procedure, {state, request.orders, setting});
}

}  // namespace starlane::opend6
