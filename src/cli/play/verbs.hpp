#pragma once

#include <vector>

#include "engine/play.hpp"

namespace starlane::cli {

/// The first words that every game has. Those from `person` on give way to a game's own verb of the same name.
enum class CommonVerb {
  start,
  actions,
  answer,
  undo,
  redo,
  note,
  set,
  roll,
  ask,
  ledger,
  journal,
  help,
  quit,
  person,
  thread,
  counter,
  keep,
  close,
  forget,
  look,
  people,
  threads,
  tables,
  visit,
  draw_map
};
constexpr auto enum_ids(CommonVerb /*tag*/) {
  return ids("new", "actions", "answer", "undo", "redo", "note", "set", "roll", "ask", "ledger", "journal", "help",
             "quit", "person", "thread", "counter", "keep", "close", "forget", "look", "people", "threads", "tables",
             "visit", "map");
}

/// The common verb that a command starts with, unless the game has that command itself.
std::optional<CommonVerb> common_verb_of(const Game& game, const Words& command);
const std::vector<Verb>& common_verbs();
/// The game's own verb of that name.
const Verb* verb_called(const Game& game, std::string_view name);
Words verb_names(const Game& game);

/// Whether a typed number picks one of the question's options, rather than being the answer itself.
bool options_are_numbered(const Question& question);

/// The moves that the prompt numbers.
std::vector<Move> menu_of(const Play& play);

/// For completion: the words that can follow `before` in a legal move, or else by the verb's declaration.
Words next_words(const Play& play, const Words& before);

/// What was typed, as a command that starts with a verb: a menu number becomes its move, and a bare answer gets
/// `answer` before it.
Words spelled_out(const Play& play, Words typed);

/// `help`, which fits one screen, `help all`, or `help VERB`.
Report help_report(const Game& game, const Words& topic);

}  // namespace starlane::cli
