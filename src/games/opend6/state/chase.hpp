#pragma once

#include <string>
#include <vector>

#include "games/opend6/state/crew.hpp"

namespace starlane::opend6 {

/// Whether a ship follows the crew's, or flees from it.
enum class Bearing { behind, ahead };
constexpr auto enum_ids(Bearing /*tag*/) { return ids("behind", "ahead"); }

/// A ship of a chase, other than the crew's.
struct OtherShip {
  std::string name;
  /// These always include piloting, and may include the ship's own manoeuvrability and damage.
  SkillCodes dice = {};
  int move = 0;
  Speed speed = Speed::cruising;
  /// The distance from the crew's ship, in space units.
  double range = 0;
  Bearing bearing = Bearing::behind;
  bool out_of_control = false;

  DieCode piloting() const { return dice.at("piloting"); }
  DieCode manoeuvre_dice() const {
    const auto own = dice.find("manoeuvrability");
    return own == dice.end() ? piloting() : piloting() + own->second;
  }

  void fields(auto& field) {
    field("name", name);
    field("dice", dice);
    field("move", move);
    field("speed", speed);
    field("range", range);
    field("bearing", bearing);
    field("out_of_control", out_of_control);
  }
};

struct Chase {
  int round = 1;
  /// Whether the crew's pilot has flown this round, and so need not roll to hold the speed when it ends.
  bool has_flown = false;
  std::vector<OtherShip> ships;

  void fields(auto& field) {
    field("round", round);
    field("has_flown", has_flown);
    field("ships", ships);
  }
};

}  // namespace starlane::opend6
