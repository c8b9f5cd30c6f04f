#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/game.hpp"
#include "games/star_trader/state/enum_set.hpp"

namespace starlane::simulate {

using star_trader::HouseRule;
using star_trader::HouseRules;
using star_trader::ShipType;

/// These limits keep every sum of squares from overflowing.
inline constexpr int most_games = 1'000'000;
inline constexpr int most_ticks = 2'400;

enum class BotKind { advised, random, shuttle };
constexpr auto enum_ids(BotKind /*tag*/) { return ids("advised", "random", "shuttle"); }

/// Where the games are played: each on a new sector, all on the user's, or on none.
enum class SectorKind { generated, given, none };
constexpr auto enum_ids(SectorKind /*tag*/) { return ids("generated", "given", "none"); }

/// All that decides how each game goes. Only runs of the same study can be merged.
struct Study {
  std::string seed;
  int ticks = 240;
  std::vector<BotKind> bots = {BotKind::advised};
  std::vector<ShipType> ships = {ShipType::trader};
  HouseRules house_rules;
  SectorKind sector = SectorKind::generated;
  std::optional<Preset> preset;
  std::optional<Density> density;
  /// A given sector's title and the id of the starting port, if one was chosen.
  std::string sector_name;
  std::string start;
  /// These hashes identify the given sector and the player's tables.
  std::string sector_digest;
  std::string tables_digest;

  /// `play new --seed` with this starts the same game.
  std::string seed_of_game(int number) const { return formatted("{}-{}", seed, number); }
  /// The ticks at which net worth is noted: the start, the end, and at most twenty-three between.
  std::vector<int> checkpoints() const;

  void fields(auto& field) {
    field("seed", seed);
    field("ticks", ticks);
    field("bots", bots);
    field("ships", ships);
    field("house_rules", house_rules);
    field("sector", sector);
    field("preset", preset);
    field("density", density);
    field.optional("sector_name", sector_name);
    field.optional("start", start);
    field.optional("sector_digest", sector_digest);
    field.optional("tables_digest", tables_digest);
  }
};

struct Range {
  int first = 1;
  int last = 1;

  int games() const { return last - first + 1; }

  void fields(auto& field) {
    field("first", first);
    field("last", last);
  }
};

/// A study, with the tables and the sector that it refers to.
struct Experiment {
  Study study;
  Rulebook rulebook;
  /// This is set only for `SectorKind::given`.
  std::optional<Region> region;

  std::optional<Region> region_of_game(int number) const;
};

/// Fills in the study's digests and its sector's name.
Experiment experiment_for(Study study, Rulebook rulebook, std::optional<Region> region);

}  // namespace starlane::simulate
