#include "engine/dashboard.hpp"
#include "games/opend6/chase/chase.hpp"
#include "games/opend6/movement/movement.hpp"
#include "games/opend6/skills/roller.hpp"
#include "games/opend6/views/views.hpp"

namespace starlane::opend6 {
namespace {

Pane other_ships_pane(const Chase& chase) {
  Pane pane{.header = {"Ships", "Range", "Speed", "", "Dice"},
            .explanation = "The other ships, and their ranges in space units. 'chase NAME KEY=VALUE' changes one."};
  for (Spans& cells : chase_rows(chase)) {
    const std::string detail = formatted("{}: {}", cells.front().text, cells.back().text);
    pane.rows.push_back({.cells = std::move(cells), .detail = detail});
  }
  return pane;
}

Pane characters_pane(const std::vector<Character>& characters) {
  Pane pane{.header = {"Crew", "Points", "Fate", "Skills"},
            .explanation =
                "Each character's Character Points, Fate Points and skills. The one who is best at a skill "
                "rolls it, unless a move says by=NAME."};
  for (const Character& each : characters) {
    pane.rows.push_back({.cells = {{each.name, Tone::strong},
                                   std::to_string(each.points.character),
                                   std::to_string(each.points.fate),
                                   to_string(each.skills)},
                         .detail = formatted("{}: {}", each.name, to_string(each.skills))});
  }
  return pane;
}

/// Offers the legal moves that are this verb and one more word, each on the first free letter of that word.
Shortcut shortcut_with_choices(char key, const std::string& verb, const std::vector<Move>& legal) {
  Shortcut shortcut{.key = key, .name = verb, .command = {verb}, .needs_words = true};
  std::string free = "abcdefghijklmnopqrstuvwxyz";
  for (const Move& move : legal) {
    if (move.words.size() != 2 || move.words.front() != verb) continue;
    const std::string letters = move.words.back() + free;
    const char letter = letters[letters.find_first_of(free)];
    std::erase(free, letter);
    shortcut.choices.push_back({letter, move.words.back(), move.words});
  }
  shortcut.is_offered = !shortcut.choices.empty();
  return shortcut;
}

}  // namespace

std::string chase_title(const State& state) {
  return formatted("Round {}: {} at {}, Move {}", state.chase->round,
                   state.ship.name.empty() ? "the ship" : state.ship.name, speed_name(state.ship.speed),
                   state.ship.move);
}

std::vector<Spans> chase_rows(const Chase& chase) {
  std::vector<Spans> rows;
  for (const OtherShip& other : chase.ships) {
    const std::string speed(id_of(other.speed));
    rows.push_back({{other.name, Tone::strong},
                    range_of(other),
                    other.out_of_control ? Span(speed + ", out of control", Tone::warning) : Span(speed),
                    formatted("Move {}", other.move),
                    to_string(other.dice)});
  }
  return rows;
}

Dashboard chase_dashboard(const State& state, const std::vector<Move>& legal) {
  Dashboard dashboard{.title = {{chase_title(state), Tone::strong}}, .hides_map = true};
  for (const Span& warning : warnings_of(state)) dashboard.notices.push_back({warning});
  std::vector<Move> usual = legal;
  std::erase_if(usual, [](const Move& move) { return move.minor; });
  dashboard.panes = {moves_pane("Moves", usual), other_ships_pane(*state.chase)};
  if (!state.characters.empty()) dashboard.panes.push_back(characters_pane(state.characters));
  dashboard.shortcuts = {{.key = 'r', .name = "round", .command = {"round"}, .is_offered = true},
                         shortcut_with_choices('s', "speed", legal),
                         {.key = 't', .name = "stunt", .command = {"stunt"}, .is_offered = true, .needs_words = true},
                         {.key = 'c', .name = "check", .command = {"check"}, .is_offered = true, .needs_words = true},
                         shortcut_with_choices('f', "conditions", legal)};
  dashboard.repeated_events = {"round"};
  dashboard.leading_events = {"task", "range"};
  return dashboard;
}

}  // namespace starlane::opend6
