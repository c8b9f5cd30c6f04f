#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/credits.hpp"
#include "core/hex.hpp"
#include "games/opend6/state/chase.hpp"
#include "games/opend6/state/duration.hpp"
#include "games/opend6/state/names.hpp"
#include "games/opend6/state/ship.hpp"

namespace starlane::opend6 {

inline constexpr Credits largest_purse{100'000'000'000};

/// A system's key in the planet log, which needs no quoting: "tonn", or "C0304" on a map.
using WorldId = std::string;

struct World {
  std::string name;
  /// This is absent for a system that is not on a map.
  std::optional<Hex> hex;
  /// Regions are numbered along a line, so that those one apart are neighbours. A map is region 0.
  int region = 0;
  /// Systems with the same region and sector number share a sector.
  int sector = 0;
  /// Off the map, the route between two hubs is well known.
  bool hub = false;
  bool hazardous = false;
  bool studied = false;
  int visits = 0;
  std::map<Service, Credits> costs;
  std::string notes;

  void fields(auto& field) {
    field("name", name);
    field("hex", hex);
    field.optional("region", region);
    field.optional("sector", sector);
    field.optional("hub", hub);
    field.optional("hazardous", hazardous);
    field.optional("studied", studied);
    field.optional("visits", visits);
    field.optional("costs", costs);
    field("notes", notes);
  }
};

/// An entry of the gazetteer, which applies in both directions.
struct Passage {
  WorldId from;
  WorldId to;
  /// The flight time before it is divided by the drive rating.
  Duration base;
  bool well_known = false;
  bool hazardous = false;

  bool joins(const WorldId& one, const WorldId& other) const {
    return (from == one && to == other) || (from == other && to == one);
  }
  void fields(auto& field) {
    field("from", from);
    field("to", to);
    field("days", base);
    field.optional("well_known", well_known);
    field.optional("hazardous", hazardous);
  }
};

/// A journey between stars that has begun and not ended.
struct Voyage {
  WorldId from;
  WorldId to;
  /// The base times back to `from` and on to `to`, from where the drive was last engaged.
  Duration behind;
  Duration ahead;
  Duration engaged;
  /// This is absent while the ship is adrift in deep space.
  std::optional<Duration> arrives;

  void fields(auto& field) {
    field("from", from);
    field("to", to);
    field("behind", behind);
    field("ahead", ahead);
    field("engaged", engaged);
    field("arrives", arrives);
  }
};

/// Everything that a procedure can change. Outside a campaign it is blank, apart from the ship that the flags describe.
struct State {
  Duration clock;
  Credits credits;
  /// The system that the ship is in, or last left.
  WorldId location;
  std::optional<Voyage> voyage;
  /// The destination of a course that was calculated in advance.
  std::optional<WorldId> plotted;
  /// Whether the authorities have seen the ship with its identifier off.
  bool notorious = false;
  std::string dark_side;
  Ship ship;
  Crew crew;
  std::vector<Character> characters;
  /// The space that the ship is flying through.
  Conditions conditions = Conditions::clear;
  std::optional<Chase> chase;
  /// Whether rolls ask the questions that suit players at a table. Older scripts do not expect those questions.
  bool table_play = false;
  std::map<WorldId, World> log;
  std::vector<Passage> gazetteer;
  std::vector<WorldId> trail;

  bool in_jump() const { return voyage && voyage->arrives; }
  bool adrift() const { return voyage && !voyage->arrives; }
  /// The ship must be in a jump.
  Duration time_to_go() const { return *voyage->arrives - clock; }
  const World& here() const { return log.at(location); }
  const std::string& name_of(const WorldId& id) const { return log.at(id).name; }
  /// The names of the characters, and then those of the other ships.
  Words names() const {
    Words all = names_in(characters);
    if (!chase) return all;
    for (const OtherShip& other : chase->ships) all.push_back(other.name);
    return all;
  }

  void fields(auto& field) {
    field("days", clock);
    field("credits", credits);
    field("location", location);
    field("voyage", voyage);
    field("plotted", plotted);
    field("notorious", notorious);
    field("dark_side", dark_side);
    field("ship", ship);
    field("crew", crew);
    field.optional("characters", characters);
    field.optional("conditions", conditions);
    field.optional("chase", chase);
    field.optional("table_play", table_play);
    field("log", log);
    field("gazetteer", gazetteer);
    field("trail", trail);
  }
};

Node write_state(const State& state);
State read_state(const Node& node);

}  // namespace starlane::opend6
