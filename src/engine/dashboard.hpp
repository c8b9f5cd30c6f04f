#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/game.hpp"
#include "sector/local_map.hpp"

// What a game shows on the full screen, as data. The front end lays it out, and runs its commands as if they were
// typed.

namespace starlane {

/// A figure of the header, such as "Fuel 2/6".
struct Gauge {
  std::string label;
  Span value;
  /// From 0 to 1, for a figure that is also drawn as a bar if there is room.
  std::optional<double> progress = {};
};

struct PaneRow {
  Spans cells;
  /// What Enter runs, if anything.
  Words command = {};
  /// All that there is to say about the row. If it is empty, the journey to `place` is described.
  std::string detail = {};
  /// Where the map's cursor goes when the row is selected.
  std::optional<Hex> place = {};
  /// The capital or digit that selects the row.
  char key = 0;
  /// For a row without a key, `assign_keys` takes one from the letters of this.
  std::string key_from = {};
};

struct Pane {
  /// The first is the pane's title. The others head their columns.
  Words header;
  std::vector<PaneRow> rows;
  std::string when_empty = {};
  /// How to read it, for a player who asks.
  std::string explanation = {};
  /// Such a pane repeats what a view or the list of moves has, and is left out of a small screen.
  bool is_optional = false;
};

/// A small letter that runs a command, or that offers several, each on a key of its own.
struct Shortcut {
  struct Choice {
    char key;
    std::string label;
    Words command;
  };

  char key;
  /// "fuel". It never changes, so that the list of keys is always the same.
  std::string name;
  /// With `choices`, this is what is typed for the player if there are none.
  Words command;
  /// Whether it is worth showing now. Otherwise the key still works, and the rules say why not.
  bool is_offered = false;
  /// What it would cost or bring now: "12 ₡".
  std::string note = {};
  std::vector<Choice> choices = {};
  /// Whether a number typed before the choice is added to its command.
  bool takes_amount = false;
  /// Whether the command is only begun, for the player to finish.
  bool needs_words = false;
};

/// A place, and what it takes to get there.
struct Journey {
  Spans place;
  /// The time, fuel and odds, or why there is no way.
  Spans way = {};
  std::vector<Hex> stops = {};
  Words command = {};
};

/// Its functions read the campaign, so they must not be called once that has changed.
struct Dashboard {
  Spans title;
  std::vector<Gauge> gauges = {};
  /// Lines that stay under the gauges for as long as they are true.
  std::vector<Spans> notices = {};
  std::vector<Pane> panes = {};
  std::vector<Shortcut> shortcuts = {};
  std::optional<LocalMap> map = {};
  /// Whether the panes take its place, because there is nowhere to go for now.
  bool hides_map = false;
  std::function<Journey(Hex)> journey_to = {};
  /// The kinds of event that say no more than the panes do.
  Words repeated_events = {};
  /// The kinds of event that must stay in view, even before those of money and of trouble.
  Words leading_events = {};
};

/// A pane with a row for each move.
Pane moves_pane(std::string title, const std::vector<Move>& moves);

/// Gives each row that asks for one a capital of its own, if possible its initial.
void assign_keys(std::vector<Pane>& panes);

/// The game's own dashboard, or else one made from its situation, its legal moves and the crew's map.
Dashboard dashboard_of(const Game& game, const Setting& setting, const Campaign& campaign,
                       const std::vector<Move>& legal);

}  // namespace starlane
