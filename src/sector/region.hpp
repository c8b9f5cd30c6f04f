#pragma once

#include <bitset>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/hex.hpp"
#include "document/node.hpp"
#include "sector/profile.hpp"

namespace starlane {

inline constexpr int max_sectors = 256;

/// The lasting name of a hex: ORT-CAS-C0304.
struct HexId {
  std::string region;
  std::string sector;
  /// Within the sector: {0, 0} to {31, 39}.
  Hex hex;

  bool operator==(const HexId&) const = default;
};

std::string to_string(const HexId& id);
/// "C0304", for a hex of any sector.
std::string tail_of(Hex hex);
/// 0 for subsector A to 15 for P, for a hex of any sector.
int subsector_of(Hex hex);

/// One of the book's seven ("avaros") or one of the GM's own.
struct PolityId {
  std::string text;

  auto operator<=>(const PolityId&) const = default;
};

struct Polity {
  PolityId id;
  /// "United Federation of Avaros".
  std::string name;
  /// "Avaros".
  std::string short_name;
  /// "#rrggbb", if the GM chose one; else the theme does.
  std::string colour;
};

/// The seven, in the order of the book's d8.
const std::vector<Polity>& book_polities();

/// What the GM keeps from the players about one system.
struct Secrets {
  bool whole = false;
  FieldSet fields;
  bool name = false;
  bool polity = false;
  bool notes = false;

  bool any() const { return *this != Secrets{}; }
  bool operator==(const Secrets&) const = default;
};

struct System {
  Hex hex;
  /// May be empty.
  std::string name;
  Profile profile;
  std::optional<PolityId> polity;
  std::string notes;
  Secrets hidden;
  /// Its other keys, as read: a stored `detail`, and whatever the GM added.
  std::vector<Node> extras;
};

/// The map's word for a route, weakest first.
enum class Tier { tertiary, secondary, primary };
constexpr auto enum_ids(Tier /*tag*/) { return ids("tertiary", "secondary", "primary"); }

/// A link between two systems, good in both directions.
struct Route {
  Hex from;
  Hex to;
  Tier tier = Tier::tertiary;
  bool hidden = false;
};

struct Sector {
  std::string name;
  /// As in ids, "CAS"; the file adds `order`, "CAS-01".
  std::string code;
  int order = 1;
  /// Its place in the region, counted in sectors.
  int x = 0;
  int y = 0;
  /// Those that have been generated; bit 0 is A.
  std::bitset<16> subsectors;

  Hex first_hex() const { return {x * sector_columns, y * sector_rows}; }
};

/// What a sector file holds, be it one subsector or many sectors.
struct Region {
  std::string name;
  std::string code;
  std::optional<std::string> seed;
  std::vector<Sector> sectors;
  /// In id order. Call `index_systems` after adding, removing or moving one.
  std::vector<System> systems;
  std::vector<Route> routes;
  /// The GM's own.
  std::vector<Polity> polities;

  /// Puts the systems in id order, and makes `system_at` quick.
  void index_systems();
  const System* system_at(Hex hex) const;
  const Sector* sector_at(Hex hex) const;
  /// Whether the hex lies in a subsector that has been generated.
  bool charts(Hex hex) const;
  /// The hex must lie in one of the sectors.
  HexId id_at(Hex hex) const;
  /// The name of the system there, or else the tail of the hex's id.
  std::string name_at(Hex hex) const;
  /// One of the GM's or the book's; an id that nobody defined is its own name.
  Polity polity(const PolityId& id) const;
};

/// The hex that a user means by an id, the tail of one, or a name. An unknown or ambiguous one is bad input.
Hex find_hex(const Region& region, std::string_view typed);

}  // namespace starlane
