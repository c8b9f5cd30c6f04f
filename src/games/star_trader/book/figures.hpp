#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/credits.hpp"
#include "games/star_trader/book/rule_figures.hpp"
#include "games/star_trader/book/terms.hpp"
#include "sector/profile.hpp"

// The figures that are not rolled, as tables/star-trader/figures/ holds and explains them.

namespace starlane::star_trader {

/// A row of the table of ships.
struct ShipFigures {
  std::string name;
  int hold = 0;
  int drive = 0;
  int hull = 0;
  int slots = 0;
  int crew = 0;
  int fuel = 0;
  Credits price;
  Credits instalment;
  Credits refuel;
  int size = 0;
  int note_due = 0;
  std::vector<Module> modules;

  void fields(auto& field) {
    field("name", name);
    field("hold", hold);
    field("drive", drive);
    field("hull", hull);
    field("slots", slots);
    field("crew", crew);
    field("fuel", fuel);
    field("price", price);
    field("instalment", instalment);
    field("refuel", refuel);
    field("size", size);
    field("note_due", note_due);
    field("modules", modules);
  }
};

/// A row of either table of modules.
struct ModuleFigures {
  std::string name;
  std::string effect;
  Credits price;
  bool stacks = false;
  std::optional<Faction> faction;

  void fields(auto& field) {
    field("name", name);
    field("effect", effect);
    field("price", price);
    field.optional("stacks", stacks);
    field("faction", faction);
  }
};

/// A row of the table of cargo.
struct CargoFigures {
  std::string name;
  Credits base;
  EnumMap<PortType, int> available;
  std::optional<Faction> producer;

  void fields(auto& field) {
    field("name", name);
    field("base", base);
    field("available", available);
    field("producer", producer);
  }
};

/// What a type of port can do for a ship.
struct Services {
  std::string name;
  std::optional<Credits> repair;
  int crew = 0;
  bool board = false;
  bool shipyard = false;
  bool major = false;
  bool training = false;
  bool ships = false;

  void fields(auto& field) {
    field("name", name);
    field("repair", repair);
    field.optional("crew", crew);
    field.optional("board", board);
    field.optional("shipyard", shipyard);
    field.optional("major", major);
    field.optional("training", training);
    field.optional("ships", ships);
  }
};

/// How ports differ.
struct PortFigures {
  EnumMap<PortType, Services> types;
  EnumMap<Resource, std::vector<Cargo>> resources;
  std::vector<int> encounters_by_tension;
  EnumMap<Risk, int> encounters_by_risk;

  void fields(auto& field) {
    field("types", types);
    field("resources", resources);
    field("encounters_by_tension", encounters_by_tension);
    field("encounters_by_risk", encounters_by_risk);
  }
};

/// A faction and its line of the Tension Map.
struct FactionFigures {
  std::string name;
  std::vector<Faction> rivals;
  bool gcp = false;

  void fields(auto& field) {
    field("name", name);
    field("rivals", rivals);
    field.optional("gcp", gcp);
  }
};

/// A level of standing.
struct LevelFigures {
  std::string name;
  std::string effect;
  int prices = 0;

  void fields(auto& field) {
    field("name", name);
    field("effect", effect);
    field("prices", prices);
  }
};

/// All of them.
struct Figures : RuleFigures {
  EnumMap<ShipType, ShipFigures> ships;
  EnumMap<Module, ModuleFigures> modules;
  EnumMap<Cargo, CargoFigures> cargo;
  PortFigures ports;
  EnumMap<Faction, FactionFigures> factions;
  std::vector<LevelFigures> levels;
};

/// Read once, when first needed.
const Figures& figures();

inline const ShipFigures& figures_of(ShipType type) { return figures().ships[type]; }
inline const ModuleFigures& figures_of(Module module) { return figures().modules[module]; }
inline const CargoFigures& figures_of(Cargo cargo) { return figures().cargo[cargo]; }
inline const Services& figures_of(PortType type) { return figures().ports.types[type]; }
inline const FactionFigures& figures_of(Faction faction) { return figures().factions[faction]; }
inline const LevelFigures& level_at(int standing) { return figures().levels[standing - level::hostile]; }

/// The book's name for a ship, module, cargo, type of port or faction.
template <NamedEnum E>
const std::string& name_of(E term) {
  return figures_of(term).name;
}

/// "Main Route", "Primary link" or "Secondary link".
std::string_view title_of(Wan wan);
/// "+1", "0", "-2".
std::string with_sign(int number);

}  // namespace starlane::star_trader
