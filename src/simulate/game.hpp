#pragma once

#include <optional>
#include <vector>

#include "engine/play.hpp"
#include "simulate/bots.hpp"

namespace starlane::simulate {

/// The first disaster in a game: one of the four ways to lose a ship, or being shut out by every polity.
enum class Ruin { destroyed, seized, note_due, surrendered, stuck };
constexpr auto enum_ids(Ruin /*tag*/) { return ids("destroyed", "seized", "note-due", "surrendered", "stuck"); }
inline std::string key_of(Ruin cause) { return replaced(id_of(cause), "-", "_"); }

struct Entrant {
  BotKind bot = BotKind::advised;
  ShipType ship = ShipType::trader;
};

struct GameRecord {
  std::optional<int> cleared_at;
  std::optional<Ruin> ruin;
  int ruined_at = 0;
  /// The net worth at each checkpoint of the study.
  std::vector<Credits> worth;
  int ports_visited = 0;
  /// Cargo that is still aboard counts at its cost.
  EnumMap<star_trader::Income, Credits> earnings;
  bool won = false;
};

/// Every command and answer that a bot gave, and the final state.
struct Transcript {
  std::vector<Words> commands;
  Node last_state;
};

/// Credits, cargo at its base price and the ship's trade-in value, less the debt.
Credits net_worth(const star_trader::Trader& trader);

GameWorlds worlds_of_game(const Experiment& experiment, int number);

/// Plays game `number` until the study's last tick, with the dice that `play` would roll for its seed.
GameRecord play_game(const Study& study, const GameWorlds& worlds, Entrant entrant, int number,
                     star_trader::advice::Odds& odds, Transcript* transcript = nullptr);

/// The same game as a campaign of `play`, with its journal, ready to be saved.
Play campaign_of_game(const Experiment& experiment, Entrant entrant, int number);

}  // namespace starlane::simulate
