#include "cli/play/full_screen/lists.hpp"

#include <algorithm>

#include "cli/play/verbs.hpp"
#include "core/unicode.hpp"

namespace starlane::cli {
namespace {

PaneRow command_row(const std::string& command, const std::string& summary) {
  return {.cells = {{command, Tone::strong}, summary},
          .command = words_of(command),
          .detail = summary,
          .key_from = command};
}

}  // namespace

Pane options_pane(const std::vector<Option>& options, OptionKeys keys) {
  constexpr std::size_t digits = 9;
  Pane pane{.header = {"Choose"}, .when_empty = "Type your answer below."};
  for (const Option& option : options) {
    const bool label_adds = !option.label.empty() && slug(option.label) != slug(option.key);
    const std::string label = label_adds ? option.label : "";
    PaneRow row{.cells = {{label_adds || option.label.empty() ? option.key : option.label, Tone::strong}, label},
                .command = {"answer", option.key},
                .detail = label};
    if (keys == OptionKeys::digits && pane.rows.size() < digits) row.key = static_cast<char>('1' + pane.rows.size());
    if (keys == OptionKeys::initials) row.key_from = option.key;
    pane.rows.push_back(std::move(row));
  }
  return pane;
}

Pane views_pane(const Game& game) {
  static const Words common = words_of("look people threads ledger journal");
  Pane pane{.header = {"Views"}};
  for (const Verb& verb : game.verbs()) {
    if (verb.kind == Verb::Kind::view) pane.rows.push_back(command_row(verb.name, verb.summary));
  }
  for (const Verb& verb : common_verbs()) {
    if (has_word(common, verb.name) && common_verb_of(game, {verb.name}))
      pane.rows.push_back(command_row(verb.name, verb.summary));
  }
  return pane;
}

Pane ending_pane() {
  return {{"The campaign is over"},
          {command_row("status", "How it ended"), command_row("journal --story", "The story from the start"),
           command_row("undo", "Go back to before the end"), command_row("quit", "Leave; everything is saved")}};
}

Words verbs_without_a_place(const Dashboard& dashboard, std::vector<Move> legal) {
  Words placed;
  for (const Shortcut& shortcut : dashboard.shortcuts) {
    if (shortcut.is_offered) placed.push_back(shortcut.command.front());
  }
  for (const Pane& pane : dashboard.panes) {
    for (const PaneRow& row : pane.rows) {
      if (!pane.is_optional && !row.command.empty()) placed.push_back(row.command.front());
    }
  }
  std::ranges::stable_partition(legal, [](const Move& move) { return !move.minor; });
  Words verbs;
  for (const Move& move : legal) {
    if (const std::string& verb = move.words.front(); !has_word(placed, verb) && !has_word(verbs, verb))
      verbs.push_back(verb);
  }
  return verbs;
}

}  // namespace starlane::cli
