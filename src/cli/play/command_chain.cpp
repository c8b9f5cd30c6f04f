#include "cli/play/command_chain.hpp"

#include <algorithm>

#include "cli/play/games.hpp"
#include "cli/play/verbs.hpp"

namespace starlane::cli {
namespace {

/// What a semicolon after a command means.
enum class Semicolon { ends_it, ends_it_before_a_command, is_text };

bool waits_for_text(const Play* play) {
  return play != nullptr && play->question() && play->question()->kind == Question::Kind::text;
}

Semicolon semicolon_after_own_verb(const Verb& verb) {
  // These name something that the game already has, so they are not the player's own words.
  static const Words names = words_of("place port system world part who");
  Semicolon meaning = Semicolon::ends_it;
  for (const Parameter& parameter : verb.parameters) {
    const bool is_text = parameter.kind == Parameter::Kind::text || parameter.kind == Parameter::Kind::words;
    if (!is_text || !parameter.choices.empty()) continue;
    if (!has_word(names, parameter.name)) return Semicolon::is_text;
    meaning = Semicolon::ends_it_before_a_command;
  }
  return meaning;
}

Semicolon semicolon_after(const Play* play, const Words& words) {
  using enum CommonVerb;
  const Game& game = play != nullptr ? play->game() : all_games().front();
  if (words.empty()) return Semicolon::ends_it;
  if (words.front().starts_with('#')) return Semicolon::is_text;
  if (waits_for_text(play) && spelled_out(*play, words).front() == "answer") return Semicolon::is_text;
  const auto common = common_verb_of(game, words);
  if (!common) {
    const Verb* verb = verb_called(game, words.front());
    return verb != nullptr ? semicolon_after_own_verb(*verb) : Semicolon::ends_it;
  }
  const bool sets_a_phrase = common == set && words.size() > 3;
  const std::array takes_text{note, ask, person, thread, close, keep};
  if (sets_a_phrase || std::ranges::count(takes_text, *common) > 0) return Semicolon::is_text;
  return words.size() > 1 && common != answer ? Semicolon::ends_it_before_a_command : Semicolon::ends_it;
}

bool starts_with_a_command(std::string_view text) {
  const Words words = words_of(lower_case(text.substr(0, text.find(';'))));
  if (words.empty() || (words.size() == 1 && parse_integer(words.front()))) return true;
  return std::ranges::any_of(all_games(), [&](const Game& game) { return has_word(verb_names(game), words.front()); });
}

/// The first semicolon that is not in a quotation. An apostrophe within a word opens none.
std::size_t first_bare_semicolon(std::string_view line) {
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == ';') return at;
    const bool opens = (line[at] == '"' || line[at] == '\'') && (at == 0 || line[at - 1] == ' ' || line[at - 1] == '=');
    if (const std::size_t end = opens ? line.find(line[at], at + 1) : at; end != std::string_view::npos) at = end;
  }
  return std::string_view::npos;
}

}  // namespace

void for_each_command(PlaySession& session, std::string_view line, const std::function<bool(std::string_view)>& run) {
  const auto play = [&] { return session.file().exists() ? &session.play() : nullptr; };
  while (true) {
    const std::size_t end = first_bare_semicolon(line);
    if (end == std::string_view::npos) break;
    const std::string_view rest = trimmed(line.substr(end + 1));
    const Semicolon meaning = semicolon_after(play(), words_of(lower_case(line.substr(0, end))));
    if (meaning == Semicolon::is_text || (meaning != Semicolon::ends_it && !starts_with_a_command(rest))) break;
    if (!run(line.substr(0, end)) || rest.empty()) return;
    // Any words would be taken for the answer, although they were typed before the question was seen.
    if (waits_for_text(play()) && !lower_case(rest).starts_with("answer "))
      throw Refused(formatted("a question is waiting, so '{}' was not run", rest));
    line = rest;
  }
  run(line);
}

}  // namespace starlane::cli
