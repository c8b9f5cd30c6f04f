#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "simulate/game.hpp"

namespace starlane::simulate {

/// How many games something happened in, by the tick at which it did.
using Timeline = std::map<int, std::int64_t>;

/// The games of one entrant, in whole numbers that can be added in any order. Its size does not depend on how many.
struct Tally {
  std::int64_t games = 0;
  Timeline cleared;
  Timeline ruined;
  EnumMap<Ruin, std::int64_t> causes;
  /// Cleared the loan, and had not lost a ship before that.
  std::int64_t cleared_unscathed = 0;
  /// Of net worth, at each checkpoint.
  std::vector<std::int64_t> worth_sums;
  std::vector<std::int64_t> worth_squares;
  /// The lowest numbers of such games, for whoever wants to read one.
  std::optional<int> first_ruined;
  std::optional<int> first_uncleared;

  void add(const GameRecord& game, int number);
  void add(const Tally& other);

  Node to_node() const;
  static Tally from_node(const Node& node, const Study& study, std::int64_t games);
};

std::int64_t count_until(const Timeline& timeline, int tick = most_ticks);

/// What some games of a study came to.
struct Findings {
  Study study;
  /// In order, and with gaps between them.
  std::vector<Range> ranges;
  /// One for each of `entrants_of(study)`.
  std::vector<Tally> tallies;

  int games() const;
};

std::vector<Entrant> entrants_of(const Study& study);

}  // namespace starlane::simulate
