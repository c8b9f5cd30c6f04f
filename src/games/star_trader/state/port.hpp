#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/hex.hpp"
#include "document/node.hpp"
#include "games/star_trader/book/constants.hpp"
#include "games/star_trader/state/enum_set.hpp"
#include "games/star_trader/state/polities.hpp"

namespace starlane::star_trader {

struct CargoSet : EnumSet<Cargo> {
  /// Refuses exotic cargo, which no port lists.
  static CargoSet from_node(const Node& node);
};

/// Who may dock, according to the system's access code (Ac).
enum class Docks { open, restricted, closed };

struct Port {
  Hex hex;
  PortType type = PortType::trade_hub;
  Authority authority = Authority::local;
  /// If the authority is a polity, this is absent only until it is rolled on the first visit.
  std::optional<Faction> polity;
  /// The second polity of a Contested Port.
  std::optional<Faction> claimant;
  Docks docks = Docks::open;
  NetworkRole role = NetworkRole::transit;
  /// The system's resource code (Rx). Codes S, C and X have special rules.
  Resource resource = Resource::nothing;
  /// What the port always sells. If this is absent, its goods are rolled at each visit.
  std::optional<CargoSet> goods;
  /// The number of encounters on each leg to or from the port.
  int encounters = 0;
  /// Whether its mission board needs standing +1 even with a Comms Array.
  bool strict_board = false;
  /// The map's owner of the port, if that polity has no role or shares another's. It points into the `World`.
  const MapPolity* minor_owner = nullptr;

  /// Whether there is such an owner, and no political development has taken the port from it.
  bool has_minor_owner() const { return minor_owner != nullptr && minor_owner->role == polity; }
  /// Whether this polity holds or claims the port.
  bool is_of(Faction realm) const {
    return (polity && parent_polity(*polity) == realm) || (claimant && parent_polity(*claimant) == realm);
  }
};

/// What a system with exotic resources (Rx X) turned out to hold.
struct Find {
  /// This is absent if nothing was found, or nothing is left.
  std::optional<Cargo> cargo;
  Credits price;
  std::optional<Faction> wanted_by;

  void fields(auto& field) {
    field("cargo", cargo);
    field.optional("price", price);
    field("wanted_by", wanted_by);
  }
};

struct PortRecord {
  std::optional<int> docked;
  /// The polity that was rolled, where the map names none.
  std::optional<Faction> polity;
  CargoSet stock;
  /// The market roll for each cargo that was offered there, without the Broker's die.
  std::map<Cargo, int> rolls;
  /// The Broker's roll for each cargo. These count only while that Broker is aboard.
  std::map<Cargo, int> broker_rolls;
  std::optional<Find> find;
  bool route_failed = false;
  /// Under house rules, the tick by which the offer for a cargo has recovered, and by which its stock is full again.
  std::map<Cargo, int> sags_until;
  std::map<Cargo, int> restocks_until;

  void fields(auto& field) {
    field("docked", docked);
    field("polity", polity);
    field.optional("stock", stock);
    field.optional("rolls", rolls);
    field.optional("broker_rolls", broker_rolls);
    field("find", find);
    field.optional("route_failed", route_failed);
    field.optional("sags_until", sags_until);
    field.optional("restocks_until", restocks_until);
  }
};

struct RolledPort {
  std::string name;
  Port port;
  /// An offered destination is forgotten unless the ship goes there.
  bool offered = false;

  void fields(auto& field) {
    field("name", name);
    field("type", port.type);
    field("authority", port.authority);
    field("polity", port.polity);
    field("claimant", port.claimant);
    field.optional("resource", port.resource);
    field("goods", port.goods);
    field.optional("encounters", port.encounters);
    field.optional("strict_board", port.strict_board);
    field.optional("offered", offered);
  }
};

struct Link {
  Hex from;
  Hex to;
  Wan wan = Wan::none;
  /// The distance through oddspace, in play without a sector.
  int jumps = 1;

  void fields(auto& field) {
    field("from", from);
    field("to", to);
    field("wan", wan);
    field("jumps", jumps);
  }
};

/// The map of a campaign without a sector. Its hexes are only keys, not positions.
struct RolledChart {
  std::map<Hex, RolledPort> ports;
  std::vector<Link> links;

  bool empty() const { return ports.empty(); }
  void fields(auto& field) {
    field("ports", ports);
    field.optional("links", links);
  }
};

}  // namespace starlane::star_trader
