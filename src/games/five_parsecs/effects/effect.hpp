#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "document/node.hpp"
#include "games/five_parsecs/book/terms.hpp"

namespace starlane::five_parsecs {

inline constexpr int max_amount = 999;

/// What a result can do. Kinds before `item` take an amount, those before `dead` a name, and the rest nothing.
enum class EffectKind {
  credits,
  xp,
  luck,
  rumor,
  sick_bay,
  hull,
  debt,
  job,
  turns,
  item,
  consumable,
  broken,
  break_item,
  lose,
  patron,
  rival,
  recruit,
  score,
  remind,
  dead,
  quest,
  evidence,
  invasion,
  ship_lost,
  invasion_threat,
  one_time,
  persistent,
  caught,
  liberated,
  conquered
};
constexpr auto enum_ids(EffectKind /*tag*/) {
  return ids("credits", "xp", "luck", "rumor", "sick-bay", "hull", "debt", "job", "turns", "item", "consumable",
             "broken", "break", "lose", "patron", "rival", "recruit", "score", "remind", "dead", "quest", "evidence",
             "invasion", "ship-lost", "invasion-threat", "one-time", "persistent", "caught", "liberated", "conquered");
}

constexpr bool takes_amount(EffectKind kind) { return kind < EffectKind::item; }
constexpr bool takes_name(EffectKind kind) { return kind >= EffectKind::item && kind < EffectKind::dead; }
constexpr bool gives_item(EffectKind kind) { return kind >= EffectKind::item && kind <= EffectKind::broken; }
/// Whether only the step that rolled the effect can apply it.
constexpr bool belongs_to_a_step(EffectKind kind) {
  return kind == EffectKind::turns || kind >= EffectKind::invasion_threat;
}

struct Effect {
  EffectKind kind = EffectKind::credits;
  /// A number, dice or a name. If one is needed and this is empty, the player is asked.
  std::string value;

  bool operator==(const Effect&) const = default;
  /// An effect is saved in the form that a player types.
  Node to_node() const;
  static Effect from_node(const Node& node);
};

std::string to_string(const Effect& effect);
std::string_view meaning_of(EffectKind kind);

struct Outcome {
  std::vector<Effect> effects;
  Words words;
  /// The text of the player's own row, which has been shown already.
  std::string row = {};
  /// Whether the player has said that the result has no other effect.
  bool is_complete = false;

  bool has(EffectKind kind) const;
};

/// Reads phrases between commas: "3 credits, item Rope, a close shave".
Outcome parse_outcome(std::string_view typed);

/// The effects of a text that is nothing but effects, such as "2 credits, rumor". Any other text has none.
std::vector<Effect> effects_spelt_in(std::string_view text);

struct ScoreChange {
  Ability ability = Ability::reactions;
  int amount = 0;
};
/// Reads the value of a `score` effect: "savvy +1" or "-1 speed".
std::optional<ScoreChange> parse_score_change(std::string_view text);
/// Makes effects of the words that change a score, although they lack the word `score`.
Outcome with_score_changes(Outcome outcome);

struct Delay {
  int turns = 0;
  std::string text;
};
/// Reads the value of a `remind` effect: "2 The loan is due".
std::optional<Delay> parse_delay(std::string_view text);

/// Accepts plurals and other spellings.
std::optional<EffectKind> effect_named(std::string_view word);
/// Whether the text has a roll in braces, which must be made before it can be read.
inline bool has_rolls(std::string_view text) { return text.find("{{") != std::string_view::npos; }

/// Trims a table cell, and turns a spreadsheet's "2.0" into "2".
std::string cell_text(const Node& cell);
/// Reads the effects in a table row's columns, ignoring columns with other names. Rolls in them are not made.
std::vector<Effect> effects_in(const Node& row);

}  // namespace starlane::five_parsecs
