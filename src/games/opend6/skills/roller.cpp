#include "games/opend6/skills/roller.hpp"

namespace starlane::opend6 {
namespace {

const Character* best_at(const State& state, const std::string& skill) {
  // Three pips make a die.
  const auto worth = [&](const Character& character) {
    const DieCode code = character.skills.at(skill);
    return (3 * code.dice) + code.pips;
  };
  const Character* best = nullptr;
  for (const Character& character : state.characters) {
    if (character.skills.contains(skill) && (best == nullptr || worth(character) > worth(*best))) best = &character;
  }
  return best;
}

const Character* character_who_rolls(const State& state, const Orders& orders, const std::string& skill) {
  if (!orders.by.empty())
    return entry_named(state.characters, required_name(names_in(state.characters), orders.by, "character"));
  return orders.skill ? nullptr : best_at(state, skill);
}

}  // namespace

Roller roller_for(const State& state, const Orders& orders, const std::string& skill) {
  const Character* character = character_who_rolls(state, orders, skill);
  Roller roller{character != nullptr ? character->name : "", orders.skill};
  if (roller.dice) return roller;
  if (character != nullptr && character->skills.contains(skill)) {
    roller.dice = character->skills.at(skill);
  } else if (const auto shared = find_enum<Skill>(skill)) {
    roller.dice = state.crew.skills[*shared];
    roller.borrows_dice = character != nullptr;
  }
  return roller;
}

Points& points_held_by(State& state, const std::string& name) {
  return name.empty() ? state.crew.points : entry_named(state.characters, name)->points;
}

std::string to_string(const Points& points) {
  return formatted("{}, {}", counted(points.character, "Character Point"), counted(points.fate, "Fate Point"));
}

std::string to_string(const SkillCodes& codes) {
  Words skills;
  for (const auto& [skill, code] : codes) skills.push_back(formatted("{} {}", skill, starlane::to_string(code)));
  return skills.empty() ? "no skills" : joined(skills, ", ");
}

}  // namespace starlane::opend6
