#include "games/five_parsecs/actions/moves.hpp"
#include "games/five_parsecs/book/constants.hpp"
#include "games/five_parsecs/effects/roster_changes.hpp"
#include "games/five_parsecs/state/details.hpp"
#include "games/five_parsecs/travel/travel.hpp"
#include "oracle/prompts.hpp"

// Entering the crew and their weapons.

namespace starlane::five_parsecs {
namespace {

void muster(RuleContext& context) {
  State& state = context.state;
  const Option full{std::to_string(constants().tasks.full_crew), "A full crew"};
  const int size = ask_amount(context, "crew_size", "How many are in the crew?", {full}, 1, max_crew);
  for (int left = size; left > 0; --left) enlist(context, {});
  const int credits = context.referee.ask_number("credits", "How many credits do you have?", 0, max_amount);
  transact(context, Credits{credits} - state.credits, "opening_purse", "The opening purse");
  state.ship.reset();
  if (context.referee.ask_yes_no("has_ship", "Do you have a ship?")) state.ship = ask_ship(context);
  if (context.setting.region) return;
  const std::string world = ask_name(context, "world", "Which world are you on?", {state.here().name});
  start_at(state, {key_for(world), {.name = world}});
}

void quick_start(RuleContext& context) {
  for (int count = 0; count < constants().tasks.full_crew; ++count)
    enlist(context, {.name = person_name(context.referee, context.setting.rulebook)});
  context.referee.tell("blank_scores", "Scores start at 0: 'set {}.savvy 1' enters one, and 'set credits 6' the purse.",
                       context.state.crew.front().id);
}

template <void (*act)(RuleContext&)>
Plan plan_first_crew(const Request& request) {
  return request.state.crew.empty() ? Plan{act} : Plan::refused("you have a crew already; 'enlist' adds to it");
}

Plan plan_enlist(const Request& request) {
  const Member member = parse_recruit(request.state, request.arguments.text("character"));
  if (request.state.crew_size() >= max_crew) return Plan::refused(formatted("the roster holds {} at most", max_crew));
  return {[member](RuleContext& context) { enlist(context, member); }};
}

Plan plan_describe(const Request& request) {
  const Member changed = parse_member(request.arguments.text("details"), request.member());
  if (trimmed(changed.name).empty()) throw BadInput("a character needs a name");
  return {[changed](RuleContext& context) {
    Member& member = *member_with(context.state, changed.id);
    const bool takes_command = changed.is_captain && !member.is_captain;
    member = changed;
    context.referee.tell("described", "The roster has the new details of {}.", member.name);
    if (takes_command) appoint_captain(context, member.id);
  }};
}

Plan plan_captain(const Request& request) {
  const Member& member = request.member();
  if (member.is_captain) return Plan::refused(formatted("{} is the captain already", member.name));
  return {[id = member.id](RuleContext& context) { appoint_captain(context, id); }};
}

Plan plan_weapon(const Request& request) {
  const NameAndDetails typed = parse_details(request.arguments.text("profile"));
  if (typed.name.empty() || typed.details.empty())
    throw BadInput("give a name and a profile, as in 'weapon Flare Gun range=6 shots=1 damage=0 traits=Bright'");
  const auto known = request.state.weapons.find(key_for(typed.name));
  const Weapon weapon = with_details(known != request.state.weapons.end() ? known->second : Weapon{}, typed.details);
  return {[name = typed.name, weapon](RuleContext& context) {
    context.state.weapons[key_for(name)] = weapon;
    context.referee.tell("weapon", "{}: {}.", name, describe(weapon));
    const auto is_one = [&](const Holding& holding) { return key_for(holding.item.name) == key_for(name); };
    if (std::ranges::none_of(holdings(context.state), is_one))
      context.referee.tell("weapon_unowned", "You have none yet; 'record WHO item {}' gives one.", name);
  }};
}

}  // namespace

std::vector<StepVerb> crew_moves() {
  using enum Parameter::Kind;
  using enum Parameter::Presence;
  // A character is also typed as an answer and written in tables, so `parse_member` reads it.
  const Parameter character{.name = "character",
                            .kind = text,
                            .presence = optional,
                            .label = "[NAME] [engineer|bot|soulless] [captain] [KEY=VALUE]..."};
  const Parameter details{.name = "details", .kind = text, .label = "KEY=VALUE..."};
  const Parameter profile{.name = "profile", .kind = text, .label = "NAME KEY=VALUE..."};
  return {
      {{"muster", "Enter your crew, credits and ship by answering questions"}, {Step::muster}, plan_first_crew<muster>},
      {{"quick-start", "Start with six named characters whose scores are blank"},
       {Step::muster},
       plan_first_crew<quick_start>},
      {{"enlist", "Add a character to the roster", {character}}, {}, plan_enlist},
      {{"describe", "Change a character's name, species, class, notes or scores", {{"who"}, details}},
       {},
       plan_describe},
      {{"captain", "Name the captain", {{"who", text}}}, {}, plan_captain},
      {{"weapon", "Enter a weapon's range, shots, damage and traits", {profile}}, {}, plan_weapon},
  };
}

}  // namespace starlane::five_parsecs
