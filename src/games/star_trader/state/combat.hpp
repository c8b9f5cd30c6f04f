#pragma once

#include <optional>
#include <string>

#include "core/credits.hpp"
#include "games/star_trader/book/terms.hpp"

namespace starlane::star_trader {

struct Vessel {
  std::string name;
  Contact contact = Contact::pirates;
  std::optional<Faction> faction;
  /// The hull boxes that are left.
  int hull = 0;
  int drive_die = 6;
  /// The guns that still work.
  int guns = 0;
  /// The id of a patrol's polity, if that has no role or shares another's.
  std::string minor_owner = {};
  /// What driving it off or destroying it earns, under the house rule `rising-trouble`.
  Credits bounty = {};

  void fields(auto& field) {
    field("name", name);
    field("contact", contact);
    field("faction", faction);
    field("hull", hull);
    field("drive_die", drive_die);
    field("guns", guns);
    field.optional("minor_owner", minor_owner);
    field.optional("bounty", bounty);
  }
};

struct Parley {
  Credits demand;
  /// The base price of the cargo that would settle the demand.
  Credits cargo_demanded;
  Vessel demander;
  /// The offer, as a percentage of a cargo's base price.
  int offer_percent = 0;
};

struct Combat {
  Vessel enemy;
  int round = 1;
  int absorbed = 0;
  /// A side that misses is exposed, which gives the other side advantage on its next shot.
  bool exposed = false;
  bool enemy_exposed = false;
  bool fired = false;
  /// The polity whose ship is being defended, or the one whose Amends ask for this fight.
  std::optional<Faction> defending;
  std::optional<Faction> amends_to;

  void fields(auto& field) {
    field("enemy", enemy);
    field("round", round);
    field.optional("absorbed", absorbed);
    field.optional("exposed", exposed);
    field.optional("enemy_exposed", enemy_exposed);
    field.optional("fired", fired);
    field("defending", defending);
    field("amends_to", amends_to);
  }
};

}  // namespace starlane::star_trader
