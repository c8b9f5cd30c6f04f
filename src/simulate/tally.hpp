#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "simulate/game.hpp"

namespace starlane::simulate {

/// Maps a tick to the number of games in which something happened at that tick.
using Timeline = std::map<int, std::int64_t>;

/// The totals of where games went and what they earned. A study from an earlier release has none, so a merged study may
/// have these for only some of its games.
struct Careers {
  std::int64_t games = 0;
  std::int64_t ports = 0;
  std::int64_t port_squares = 0;
  EnumMap<star_trader::Income, std::int64_t> earnings;
  /// The sum of the squares of each game's whole earnings.
  std::int64_t earning_squares = 0;
  std::int64_t won = 0;

  void add(const Careers& other);
  std::int64_t all_earnings() const;
};

/// The totals for one entrant's games. They are integers, so they can be added in any order.
struct Tally {
  std::int64_t games = 0;
  Timeline cleared;
  Timeline ruined;
  EnumMap<Ruin, std::int64_t> causes;
  /// The games in which the loan was cleared before any ship was lost.
  std::int64_t cleared_unscathed = 0;
  /// The sums of net worth and of its square, at each checkpoint.
  std::vector<std::int64_t> worth_sums;
  std::vector<std::int64_t> worth_squares;
  /// The numbers of the first such games, so that a user can replay one.
  std::optional<int> first_ruined;
  std::optional<int> first_uncleared;
  Careers careers;

  void add(const GameRecord& game, int number);
  void add(const Tally& other);

  Node to_node() const;
  static Tally from_node(const Node& node, const Study& study, std::int64_t games);
};

std::int64_t count_until(const Timeline& timeline, int tick = most_ticks);

struct Findings {
  Study study;
  /// The ranges are sorted, and never touch or overlap.
  std::vector<Range> ranges;
  /// There is one for each of `entrants_of(study)`.
  std::vector<Tally> tallies;

  int games() const;
};

std::vector<Entrant> entrants_of(const Study& study);

}  // namespace starlane::simulate
