#pragma once

#include <optional>
#include <vector>

#include "core/credits.hpp"
#include "core/hex.hpp"
#include "games/star_trader/book/terms.hpp"

namespace starlane::star_trader {

/// What an ambition asks for at one port.
struct Stage {
  Hex at;
  Credits cost;
  std::optional<Cargo> cargo;
  int slots = 0;
  int ticks = 0;

  void fields(auto& field) {
    field("at", at);
    field("cost", cost);
    field("cargo", cargo);
    field.optional("slots", slots);
    field.optional("ticks", ticks);
  }
};

/// The campaign's goal under the house rule `ambitions`, and the rival's race for it.
struct Ambition {
  AmbitionKind kind = AmbitionKind::survey;
  std::vector<Stage> stages;
  int done = 0;
  /// The sum of the rival's monthly rolls.
  int rival_progress = 0;
  std::optional<int> won_at;
  std::optional<int> lost_at;

  /// Null once the ambition is won or lost.
  const Stage* next_stage() const { return won_at || lost_at ? nullptr : &stages[static_cast<std::size_t>(done)]; }
  bool is_at_last_stage() const { return done + 1 == std::ssize(stages); }

  void fields(auto& field) {
    field("kind", kind);
    field("stages", stages);
    field("done", done);
    field("rival_progress", rival_progress);
    field("won_at", won_at);
    field("lost_at", lost_at);
  }
};

}  // namespace starlane::star_trader
