#pragma once

#include <bitset>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "document/node.hpp"
#include "sector/hex_id.hpp"
#include "sector/imported/imported_world.hpp"
#include "sector/profile.hpp"
#include "sector/setting.hpp"

namespace starlane {

inline constexpr int max_sectors = 256;
inline constexpr int max_polities = 1000;
inline constexpr int max_seasons = 1'000'000;

struct Polity {
  PolityId id;
  /// A name such as "United Federation of Avaros" has the short name "Avaros".
  std::string name;
  std::string short_name;
  /// "#rrggbb", or empty to use the theme's palette.
  std::string colour;
  std::vector<Node> extras;
  std::optional<Hex> capital = {};
  /// Only the GM knows this.
  std::string goal = {};
  /// A relation holds both ways, and may be stated by either polity. Use `Region::relation` to read one.
  std::map<PolityId, Relation> relations = {};
  /// The polity of Star Trader whose rules it follows, if the GM has chosen one.
  std::optional<PolityId> plays_as = {};
  std::string notes = {};
  std::string secret = {};
  bool hidden = false;
  bool pinned = false;
};

/// The polities of the sector rules, in the order of their d8 table.
const std::vector<Polity>& book_polities();
/// One of those, by its id or name. Any other is bad input.
PolityId parse_book_polity(std::string_view typed, SourceLocation location = {});

enum class Audience { gm, players };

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

/// The keys of a system that a GM can set or hide, beside the fields of its profile.
enum class SystemKey { name, sep, polity, notes };
constexpr auto enum_ids(SystemKey /*tag*/) { return ids("name", "sep", "polity", "notes"); }
/// Also takes "profile" and "note".
std::optional<SystemKey> find_system_key(std::string_view typed);
/// The ids of those keys and of the profile's fields, for suggestions.
Words system_key_words();

/// What the players are shown in place of a hidden field, name or polity.
struct Cover {
  using Part = std::variant<Field, SystemKey>;

  Part part;
  /// A field's character, a name, or a polity's id.
  std::string value;

  std::string_view key() const;
  bool operator==(const Cover&) const = default;
};

/// Reads a key such as `dx` or `name`, and its value. It does not check that a polity exists.
Cover parse_cover(std::string_view key, std::string_view value, SourceLocation location = {});

/// The key of a stored detail among a system's extras.
inline constexpr std::string_view detail_key = "detail";
/// Gives the value a key, so that it can be stored in `extras`.
Node extra_key(std::string key, Node value);

struct System {
  Hex hex;
  /// The name may be empty.
  std::string name;
  Profile profile;
  std::optional<PolityId> polity;
  std::string notes;
  Secrets hidden;
  Knowledge knowledge = Knowledge::visited;
  bool pinned = false;
  /// Its other keys, as read: a stored `detail`, and whatever the GM added.
  std::vector<Node> extras;
  std::string secret = {};
  /// A cover is shown only while its part is hidden.
  std::vector<Cover> covers = {};
  ImportedWorld imported = {};

  /// Compares the values of the extras, but not their keys.
  bool operator==(const System&) const = default;
};

/// The rank of a route, lowest first.
enum class Tier { tertiary, secondary, primary };
constexpr auto enum_ids(Tier /*tag*/) { return ids("tertiary", "secondary", "primary"); }

/// A two-way link between systems.
struct Route {
  Hex from;
  Hex to;
  Tier tier = Tier::tertiary;
  bool hidden = false;
  /// `hidden: false`: the players know it, even if its tier hints at a hidden field.
  bool revealed = false;
  std::vector<Node> extras;
  std::string name = {};
  std::string notes = {};
  std::string secret = {};

  /// Its ends, in an order that does not depend on its direction.
  std::pair<Hex, Hex> ends() const { return from < to ? std::pair(from, to) : std::pair(to, from); }
  /// Compares the values of the extras, but not their keys.
  bool operator==(const Route&) const = default;
};

enum class Density { sparse, standard, dense, cluster };
constexpr auto enum_ids(Density /*tag*/) { return ids("sparse", "standard", "dense", "cluster"); }

/// `settled` is a house rule, for a map with more open ports and routes.
enum class Preset { book, settled };
constexpr auto enum_ids(Preset /*tag*/) { return ids("book", "settled"); }

/// How polities are assigned to systems.
enum class PolityRule { territories, roll, none };
constexpr auto enum_ids(PolityRule /*tag*/) { return ids("territories", "roll", "none"); }

/// How a sector was generated, so that it can be extended or rerolled in the same way.
struct Recipe {
  Density density = Density::standard;
  Preset preset = Preset::book;
  std::string names = "frontier";
  PolityRule polities = PolityRule::territories;
  bool has_lanes = false;
  bool has_features = false;

  bool operator==(const Recipe&) const = default;
};

struct Sector {
  std::string name;
  /// As in ids, "CAS"; the file adds `order`, "CAS-01".
  std::string code;
  int order = 1;
  /// Its position in the region, counted in sectors.
  int x = 0;
  int y = 0;
  /// The subsectors that have been generated; bit 0 is A.
  std::bitset<16> subsectors;
  /// Absent if the sector was made by hand or elsewhere.
  std::optional<Recipe> recipe;
  std::vector<Node> extras;
  /// These three are by subsector number.
  std::map<int, std::string> subsector_names;
  std::map<int, std::string> subsector_notes = {};
  std::map<int, std::string> subsector_secrets = {};
  /// Every sector of a region has the same one.
  SectorGrid grid = {};
  /// The XML that came with a Traveller file. It is kept so that borders, labels and credits can go back.
  std::string traveller_metadata = {};

  /// Returns the code with its order, such as "CAS-01".
  std::string full_code() const;
  /// The subsector's own name, or else "Cassian A".
  std::string subsector_title(int subsector) const;
  /// The hexes of one subsector, in id order.
  std::vector<Hex> hexes_of(int subsector) const;
  /// The numbers of the subsectors that have been generated.
  std::vector<int> generated() const;
  /// Converts a position within the sector to one on the region's grid.
  Hex hex_at(Hex inner) const { return {first_hex().column + inner.column, first_hex().row + inner.row}; }
  Hex first_hex() const { return grid.first_hex_of({x, y}); }
};

/// The contents of a sector file, from one subsector to many sectors.
struct Region {
  std::string name;
  std::string code;
  std::optional<std::string> seed;
  std::vector<Sector> sectors;
  /// In id order. Call `index_systems` after adding, removing or moving one.
  std::vector<System> systems;
  std::vector<Route> routes;
  /// The ends of hidden routes that edits have removed, so that one which comes back is hidden again.
  std::set<std::pair<Hex, Hex>> former_hidden_routes;
  /// Only those that the GM defined.
  std::vector<Polity> polities;
  std::vector<MapFeature> features;
  std::vector<Person> people;
  std::vector<Thread> threads;
  /// How many seasons `advance` has run, and what happened in them, oldest first.
  int season = 0;
  std::vector<HistoryEvent> history;
  /// The file's other keys.
  std::vector<Node> extras;
  /// Set by `players_view`, and never written. The seed is kept only so that the players see the GM's stars and worlds.
  bool for_players = false;
  std::optional<std::string> withheld_seed;
  /// Also set by `players_view`, which has no unexplored systems to work it out from. Read it with `unexplored_hexes`.
  std::vector<Hex> unexplored_space;
  /// Whether its CSV or TSV says that every route is listed, instead of naming the routes that are missing.
  bool lists_every_route = false;
  /// For each sector's position, an array with each hex's index in `systems`, or -1. `index_systems` fills it.
  std::map<Hex, std::vector<int>> index;

  SectorGrid grid() const { return sectors.empty() ? SectorGrid() : sectors.front().grid; }
  /// Puts the systems in id order, and makes `system_at` quick. No two may share a hex.
  void index_systems();
  const System* system_at(Hex hex) const;
  System* system_at(Hex hex);
  const Sector* sector_at(Hex hex) const;
  /// Whether the hex lies in a subsector that has been generated.
  bool charts(Hex hex) const;
  /// The hex must lie in one of the sectors.
  HexId id_at(Hex hex) const;
  /// The shortest id that is unique in this region: "C0304", or "CAS-C0304" among several sectors.
  std::string short_id_at(Hex hex) const;
  /// The name of the system there, or else the hex's short id.
  std::string name_at(Hex hex) const;
  /// An undefined id gives a polity with that id as its name.
  Polity polity(const PolityId& id) const;
  /// The polity that a user means by an id or a name.
  std::optional<PolityId> find_polity(std::string_view typed) const;
  /// The relation that either of the two states, if one does.
  std::optional<Relation> relation(const PolityId& one, const PolityId& other) const;
  /// Changes what either states, or else states it on `one`, which is added to `polities` if it is the book's.
  void set_relation(const PolityId& one, const PolityId& other, Relation relation);
  /// The polity's entry in `polities`, which is added if there is none.
  Polity& defined_polity(const PolityId& id);
  /// The ids of the GM's polities and the book's.
  Words polity_ids() const;
  /// The routes with an end at the hex, each turned to start there.
  std::vector<Route> routes_from(Hex hex) const;
  /// "Cassian" for one sector, else the region's name.
  std::string title() const;
};

/// The hex that a user means by an id, a short id or a name. An unknown or ambiguous one is bad input.
Hex find_hex(const Region& region, std::string_view typed);
/// As `find_hex`, but an empty hex is refused.
const System& find_system(const Region& region, std::string_view typed);
/// The sector that a user means by a code or a name. An unknown or ambiguous one is bad input.
const Sector& find_sector(const Region& region, std::string_view typed);

struct Subsector {
  const Sector& sector;
  int number;
};

/// By its name or its letter, or as "CAS-C" where several sectors have it and `within` does not say which.
Subsector find_subsector(const Region& region, std::string_view typed, const Sector* within = nullptr);
/// The same for a list with commas, such as "A,B" or "CAS-C,DOR-A". Each is given once.
std::vector<Subsector> find_subsectors(const Region& region, std::string_view typed, const Sector* within = nullptr);

}  // namespace starlane
