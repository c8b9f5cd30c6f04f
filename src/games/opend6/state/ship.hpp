#pragma once

#include <optional>
#include <set>
#include <string>

#include "games/opend6/book/terms.hpp"
#include "oracle/die_code.hpp"

namespace starlane::opend6 {

inline constexpr int most_dice = 30;
inline constexpr double least_rating = 0.001;
inline constexpr double most_rating = 1'000;
/// The most that a count in the state may be: Move, scale, energy, points, visits.
inline constexpr int largest_value = 1'000'000;

/// A ship's power, in energy units. `drive` and `jump` are standard requirements, or 0 if unknown.
struct Energy {
  /// The output of the undamaged plant. If it is absent, power is unlimited.
  std::optional<int> output;
  /// What everything but the drives draws.
  int systems = 0;
  int drive = 0;
  int jump = 0;

  void fields(auto& field) {
    field("output", output);
    field("systems", systems);
    field("drive", drive);
    field("jump", jump);
  }
};

/// A ship's statistics and condition. The defaults apply outside a campaign.
struct Ship {
  /// Empty until the players name it.
  std::string name;
  /// The design that a campaign started with: "scout".
  std::string type;
  double rating = 1;
  /// Space units per round, or 0 if unknown.
  int move = 0;
  int scale = 6;
  DieCode manoeuvrability{0, 0};
  DieCode sensors{0, 0};
  /// The dice that resist damage. With none, damage is only reported.
  DieCode hull{0, 0};
  /// The percentage of the ship that is empty or has no air.
  int empty = 0;
  Energy energy;

  Position position = Position::orbit;
  Speed speed = Speed::cruising;
  Control control = Control::steady;
  std::optional<Formation> formation;
  Link link = Link::none;
  /// Whether a boarding party is on another ship.
  bool party_aboard = false;
  Tow tow = Tow::none;
  /// The towed ship's size, as a percentage of this one's.
  int tow_size = 0;
  std::set<Countermeasure> countermeasures;
  /// What the surrounding interference adds to the difficulty of scanning the ship.
  int interference = 0;
  /// Steps of damage.
  EnumMap<Part, int> damage;

  bool damaged(Part part) const { return damage[part] > 0; }
  bool uses(Countermeasure measure) const { return countermeasures.contains(measure); }
  bool is_towing() const { return tow == Tow::in_system || tow == Tow::interstellar; }
  bool out_of_control() const { return control == Control::lost || control == Control::spinning; }
  bool in_port() const { return position == Position::docked || position == Position::surface; }

  void fields(auto& field) {
    field.optional("name", name);
    field("type", type);
    field("rating", rating);
    field("move", move);
    field("scale", scale);
    field("manoeuvrability", manoeuvrability);
    field("sensors", sensors);
    field("hull", hull);
    field("empty", empty);
    field("energy", energy);
    field("position", position);
    field("speed", speed);
    field("control", control);
    field("formation", formation);
    field("link", link);
    field.optional("party_aboard", party_aboard);
    field("tow", tow);
    field("tow_size", tow_size);
    field("countermeasures", countermeasures);
    field("interference", interference);
    field("damage", damage);
  }
};

}  // namespace starlane::opend6
