#pragma once

#include <map>
#include <string>

#include "games/opend6/book/terms.hpp"
#include "oracle/die_code.hpp"

namespace starlane::opend6 {

/// Die codes by the id of their skill, which need not be one that the starship rules use.
using SkillCodes = std::map<std::string, DieCode>;

/// A ship may add no dice to its manoeuvres, but every roll needs one.
inline int least_dice_of(std::string_view skill) { return skill == "manoeuvrability" ? 0 : 1; }

struct Points {
  int character = 0;
  int fate = 0;

  void fields(auto& field) {
    field("character_points", character);
    field("fate_points", fate);
  }
};

/// The die codes and points of whoever aboard has no name.
struct Crew {
  EnumMap<Skill, DieCode> skills;
  Points points;

  void fields(auto& field) {
    field("skills", skills);
    points.fields(field);
  }
};

struct Character {
  std::string name;
  SkillCodes skills = {};
  Points points = {};

  void fields(auto& field) {
    field("name", name);
    field("skills", skills);
    points.fields(field);
  }
};

}  // namespace starlane::opend6
