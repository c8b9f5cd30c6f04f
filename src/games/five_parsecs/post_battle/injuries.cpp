#include "games/five_parsecs/post_battle/injuries.hpp"

#include <algorithm>

#include "games/five_parsecs/book/figures.hpp"
#include "games/five_parsecs/book/lookup.hpp"
#include "games/five_parsecs/book/prices.hpp"
#include "games/five_parsecs/effects/consequences.hpp"

namespace starlane::five_parsecs {
namespace {

void count_down_sick_bay(Desk& desk) {
  for (Member& member : desk.state.crew) {
    const bool fought = desk.state.battle && member.fate != Fate::benched;
    if (member.is_fit() || fought) continue;
    --member.sick_bay;
    if (member.is_fit()) {
      desk.referee.tell(Voice::good, "recovered", "{} leaves Sick Bay.", member.name);
    } else {
      desk.referee.tell("recovering", "{} has {} left in Sick Bay.", member.name, counted(member.sick_bay, "turn"));
    }
  }
}

Award award_for(const Member& member, const Battle& battle) {
  if (member.fate == Fate::fell || member.fate == Fate::knocked_out) return Award::casualty;
  return battle.won ? Award::won : Award::survived;
}

std::optional<Course> choose_course(Desk& desk, const Member& member) {
  const std::vector<Course> courses = known_courses(desk.state, desk.setting);
  Question question{.key = "course",
                    .prompt = formatted("Which course does {} take?", member.name),
                    .options = {{"none", "None after all"}},
                    .kind = Question::Kind::text};
  for (const Course& course : courses) {
    question.options.push_back({key_for(course.name), formatted("{}, for {}", course.name, course.cost)});
  }
  question.options.push_back({"other", "Another from the book"});
  std::string name(trimmed(desk.referee.ask_text(question)));
  if (slug(name) == "none") return std::nullopt;
  if (slug(name) == "other")
    name = ask_name(desk, "name", "What is the course called?", {formatted("Course {}", courses.size() + 1)});
  for (const Course& course : courses) {
    if (key_for(course.name) == name || folded(course.name) == folded(name)) return course;
  }
  return learn_course(desk, name);
}

void enrol(Desk& desk, Member& member, const Course& course) {
  const int least_xp = course.cost - affordable(desk.state, Credits{1}, course.cost);
  const int most_xp = std::min(member.xp, course.cost);
  if (least_xp > most_xp) {
    desk.referee.tell(Voice::warning, "course_too_dear", "{} costs {}, and {} XP with {} will not cover it.",
                      course.name, course.cost, member.xp, desk.state.credits);
    return;
  }
  const std::string prompt =
      formatted("{} costs {}. How much of it is paid in XP? Credits cover the rest.", course.name, course.cost);
  const int xp = least_xp == most_xp ? most_xp : desk.referee.ask_number("course_xp", prompt, least_xp, most_xp);
  member.xp -= xp;
  member.courses.push_back(course.name);
  transact(desk, -Credits{course.cost - xp}, "course",
           formatted("{} takes {}, spending {} XP", member.name, course.name, xp));
}

}  // namespace

void determine_injuries(Desk& desk) {
  count_down_sick_bay(desk);
  Words fallen;
  for (const Member& member : desk.state.crew) {
    if (member.fate == Fate::fell) fallen.push_back(member.id);
    if (member.fate == Fate::knocked_out) desk.referee.tell("came_round", "{} comes round unhurt.", member.name);
  }
  for (const std::string& id : fallen) roll_injury(desk, id);
}

void roll_injury(Desk& desk, const std::string& id) {
  Member& member = *member_with(desk.state, id);
  const bool machine = member.origin == Origin::bot || member.origin == Origin::soulless;
  Outcome outcome = consult(desk, machine ? BookTable::bot_injury : BookTable::injury, member.name);
  if (outcome.has(EffectKind::dead) && member.scores[Ability::luck] > 0) {
    std::erase(outcome.effects, Effect{EffectKind::dead, ""});
    member.scores[Ability::luck] = 0;
    desk.referee.tell(Voice::good, "lucky_escape", "{} cheats death, and has no Luck left.", member.name);
  }
  apply_outcome(desk, outcome, "Injury", id);
}

void earn_experience(Desk& desk) {
  if (!desk.state.battle) return;
  for (Member& member : desk.state.crew) {
    if (member.fate == Fate::benched) continue;
    if (member.fate == Fate::fled && member.fled_in_round <= figures().early_flight_rounds) {
      desk.referee.tell("no_xp", "{} fled in round {}, and earns no XP.", member.name, member.fled_in_round);
      continue;
    }
    const int earned = xp_award(desk, award_for(member, *desk.state.battle));
    adjust(member.xp, earned);
    desk.referee.tell(Voice::good, "xp", "{}: +{} XP, now {}.", member.name, earned, member.xp);
  }
}

std::string upgrade_obstacle(const State& state, const Setting& setting, const Member& member, Ability ability) {
  const std::string name = capitalised(id_of(ability));
  const int limit = upgrade_limit(setting, ability).value_or(max_figure);
  if (member.scores[ability] >= limit) return formatted("{} goes no higher than {}.", name, limit);
  const auto cost = known_upgrade_cost(state, setting, ability);
  if (cost && member.xp < *cost)
    return formatted("{} costs {} XP, and {} has {}.", name, *cost, member.name, member.xp);
  if (!cost && member.xp == 0) return formatted("{} has no XP.", member.name);
  return {};
}

bool can_upgrade(const State& state, const Setting& setting, const Member& member) {
  for (const Ability ability : every<Ability>()) {
    if (upgrade_obstacle(state, setting, member, ability).empty()) return true;
  }
  return false;
}

void upgrade(Desk& desk, Member& member, Ability ability) {
  const int cost = upgrade_cost(desk, ability);
  if (const std::string obstacle = upgrade_obstacle(desk.state, desk.setting, member, ability); !obstacle.empty()) {
    desk.referee.tell(Voice::warning, "upgrade_too_dear", "{}", obstacle);
    return;
  }
  member.xp -= cost;
  ++member.scores[ability];
  desk.referee.tell(Voice::good, "upgraded", "{} raises {} to {} for {} XP, and has {} left.", member.name,
                    capitalised(id_of(ability)), member.scores[ability], cost, member.xp);
}

void apply_for_training(Desk& desk, Member& member) {
  const auto& rule = figures().training;
  desk.state.this_turn.applied = true;
  transact(desk, -rule.fee, "application_fee", formatted("{} applies for training", member.name));
  const int roll = desk.referee.roll(2, 6, "the application");
  if (roll < rule.target) {
    desk.referee.tell(Voice::bad, "application_refused", "Rolled {}, needing {}: turned down for this turn.", roll,
                      rule.target);
    return;
  }
  desk.referee.tell(Voice::good, "application_approved", "Rolled {}, needing {}: accepted.", roll, rule.target);
  if (const auto course = choose_course(desk, member)) enrol(desk, member, *course);
}

}  // namespace starlane::five_parsecs
