#include "engine/dashboard.hpp"
#include "games/opend6/chase/chase.hpp"
#include "games/opend6/movement/movement.hpp"
#include "games/opend6/skills/roller.hpp"
#include "games/opend6/views/views.hpp"

namespace starlane::opend6 {
namespace {

Pane other_ships_pane(const Chase& chase) {
  Pane pane{.header = {"Ships", "Range", "Speed", "Move", "Dice"},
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

/// Offers a verb with each of its words on a digit. The rules say why one is not legal, so the digits never change.
Shortcut shortcut_with_choices(char key, const std::string& verb, const Words& words) {
  Shortcut shortcut{.key = key, .name = verb, .command = {verb}, .is_offered = true};
  char digit = '1';
  for (const std::string& word : words) shortcut.choices.push_back({digit++, word, {verb, word}});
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
                    std::to_string(other.move),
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
                         shortcut_with_choices('s', "speed", every_id<Speed>()),
                         {.key = 't', .name = "stunt", .command = {"stunt"}, .is_offered = true, .needs_words = true},
                         {.key = 'c', .name = "check", .command = {"check"}, .is_offered = true, .needs_words = true},
                         shortcut_with_choices('f', "conditions", every_id<Conditions>())};
  dashboard.repeated_events = {"round"};
  dashboard.leading_events = {"range"};
  return dashboard;
}

}  // namespace starlane::opend6
