#pragma once

#include <set>
#include <string>
#include <utility>
#include <vector>

#include "engine/game.hpp"

namespace starlane {

/// Gathers `Campaign::candidates`. A move that comes twice keeps its first place and summary.
class MoveList {
 public:
  /// For the prompt's short menu.
  void offer(Words words, std::string summary) { add({std::move(words), std::move(summary), false}); }
  /// For `actions` alone.
  void list(Words words, std::string summary) { add({std::move(words), std::move(summary), true}); }
  void add(Move move) {
    if (seen_.insert(move.words).second) moves_.push_back(std::move(move));
  }

  std::size_t size() const { return moves_.size(); }
  std::vector<Move> take() { return std::move(moves_); }

 private:
  std::vector<Move> moves_;
  std::set<Words> seen_;
};

}  // namespace starlane
